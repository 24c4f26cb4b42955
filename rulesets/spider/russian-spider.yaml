name: Russian Spider
aliases: [Ukrainian Solitaire]
family: Spider
description: Russian Solitaire in which a suit comes off only as a whole run from king to ace.
source: PySolFC
extends: russian-solitaire
foundation:
  base: king
  slots: in-order
  build: {direction: down}
  receive: complete
