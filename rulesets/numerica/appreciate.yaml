name: Appreciate
description: >
  One234 with building: two piles go down in ones, two in twos, two in threes and two in fours. A
  space takes the rank that will finish the foundation with the same step.
source: PySolFC
extends: one234
tableau:
  - count: 2
    deal: 6
    build: {direction: down, step: 1, wrap: true}
    spaces: {follows: {bottom: f1, build: {direction: down, step: 1, wrap: true}}}
  - count: 2
    deal: 6
    build: {direction: down, step: 2, wrap: true}
    spaces: {follows: {bottom: f2, build: {direction: down, step: 2, wrap: true}}}
  - count: 2
    deal: 6
    build: {direction: down, step: 3, wrap: true}
    spaces: {follows: {bottom: f3, build: {direction: down, step: 3, wrap: true}}}
  - count: 2
    deal: 6
    build: {direction: down, step: 4, wrap: true}
    spaces: {follows: {bottom: f4, build: {direction: down, step: 4, wrap: true}}}
