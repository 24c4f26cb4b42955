name: Indian Patience
description: >
  A harder Indian. While the stock lasts, a pile's last card takes nothing and leaves only for a
  foundation, and three new cards then replace it.
source: PySolFC
extends: indian
tableau:
  takes:
    - when: {empty: stock}
    - {from: waste, when: {size: {least: 2}}}
    - when: {every: [this, source], is: {size: {least: 2}}}
  refill-steps:
    - {to: this, cards: 1, face: down}
    - {to: this, cards: 2}
