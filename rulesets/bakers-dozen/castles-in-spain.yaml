name: Castles in Spain
description: >
  Thirteen piles that show only their top cards and build in alternating colours. Any card fills a
  space.
source: PySolFC
extends: bakers-dozen
tableau:
  sink: none
  face-up: top
  build: {suit: alternate}
  spaces: any
