name: Royal East
description: >
  Five piles in a cross and one pass through the stock. It plays just as Four Seasons does.
source: PySolFC
extends: four-seasons
