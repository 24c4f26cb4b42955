name: Der freie Napoleon
family: Napoleon
description: Der kleine Napoleon laid out in columns, as FreeCell is. The play is the same.
source: PySolFC
tableau:
  - count: 8
    deal: 5
    build: {direction: up-or-down, suit: same, wrap: true}
  - {name: guards, count: 2, deal: 4, build: none, spaces: none}
cell:
  move-when: {not: {filled: guards}}
foundation:
  base: dealt
  deal: 1
  slots: by-suit
  build: {direction: up-or-down}
  takes:
    - {follows: {top: this, build: {direction: up, wrap: true}}, when: {counter: {down: 0}}}
    - {follows: {top: this, build: {direction: down, wrap: true}}, when: {counter: {up: 0}}}
counters: {up: {most: 1}, down: {most: 1}}
after:
  - {move: {to: foundation}, when: {size: 2, top: above-base}, add: {up: 1}}
  - {move: {to: foundation}, when: {size: 2, top: below-base}, add: {down: 1}}
