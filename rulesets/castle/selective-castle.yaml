name: Selective Castle
description: Streets and Alleys in which you choose the base rank, and a king may go on an ace.
source: patiencekit's own rules
extends: streets-and-alleys
tableau:
  build: {wrap: true}
foundation: {base: chosen}
