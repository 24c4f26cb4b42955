name: Ants
aliases: [Formic]
family: Golf
description: >
  The stock deals four at a time onto four heaps, whose top cards go onto any of four foundations, a
  rank up or down.
source: PySolFC
extends: tam-oshanter
foundation:
  base: any
  start: [clubs, spades, hearts, diamonds]
  capacity: unlimited
  build: {direction: up-or-down}
