name: Roslin
aliases: [Roslyn]
description: Yukon with piles that build up as well as down, still in alternating colours.
source: PySolFC
extends: yukon
tableau:
  build: {direction: up-or-down}
