name: Hospital Patience
family: Ups and Downs
description: >
  There is no tableau. Turn the stock by threes as often as you like, and build each suit up from
  its ace and down from its king.
source: PySolFC
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
stock: {draw: 3}
waste: {}
redeal: {times: unlimited}
