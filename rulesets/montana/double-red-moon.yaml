name: Double Red Moon
description: >
  Red Moon with two decks: eight rows, each starting with an ace and a gap.
source: PySolFC
extends: double-blue-moon
deal:
  - {take: ace, to: [t1, t15, t29, t43, t57, t71, t85, t99]}
  - to: {among: tableau, with: {some: {left: left}}}
