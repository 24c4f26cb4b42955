name: Wave
family: Yukon
description: >
  A two-deck Yukon whose stock washes over every pile with a face-down card and then a face-up one,
  cutting off what lies beneath.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 8
  deal: 3
  face-up: alternate
  build: {direction: down, suit: alternate}
  move: any
foundation: {slots: by-suit}
stock:
  draw-steps: [{to: tableau, face: down}, {to: tableau, face: up}]
