name: Fortress Classic
description: >
  Fortress as PySolFC and Aisleriot play it, building up or down in suit. The game that builds
  down only is fortress.
source: PySolFC, where it is called Fortress
extends: fortress
tableau:
  build: {direction: up-or-down}
