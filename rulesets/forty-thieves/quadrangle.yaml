name: Quadrangle
description: Corona with a dealt base rank, and piles that turn the corner from ace to king.
source: PySolFC
extends: corona
tableau:
  build: {wrap: true}
foundation: {base: dealt}
