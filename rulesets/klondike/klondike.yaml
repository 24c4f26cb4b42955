name: Klondike
aliases: [Solitaire, Klondike Draw 1]
family: Klondike
description: >
  The game that most people mean by solitaire, with the stock turned one card at a time and as often
  as you like.
source: PySolFC
tableau:
  count: 7
  deal: rising
  face-up: top
  build: {direction: down, suit: alternate}
  move: runs
  spaces: king
foundation: {slots: by-suit, move: one}
stock: {draw: 1}
waste: {}
redeal: {times: unlimited}
