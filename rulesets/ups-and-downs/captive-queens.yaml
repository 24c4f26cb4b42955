name: Captive Queens
aliases: [Quadrille, La Francaise]
family: Ups and Downs
description: >
  In three passes, build each suit up from the six to the jack and down from the five to the king.
  The queens stand alone.
source: PySolFC
foundation:
  - {base: five, slots: by-suit, capacity: 6, build: {direction: down}}
  - {base: queen, slots: by-suit, capacity: 1}
  - {base: six, slots: by-suit, capacity: 6}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
