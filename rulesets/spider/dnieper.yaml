name: Dnieper
aliases: [Dnipro]
description: Kiev in which a king may go on the ace of its suit.
source: PySolFC
extends: kiev
tableau:
  build: {wrap: true}
