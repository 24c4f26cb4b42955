name: Double Blue Moon
description: >
  Blue Moon with two decks in eight rows, so that two cards fit each gap.
source: PySolFC
extends: blue-moon
deck: {copies: 2}
tableau: {count: 112}
deal:
  - to: {among: tableau, with: {some: left}}
  - each: {among: tableau, with: {top: ace, some: left}}
    steps: [{move: this, to: {column: t1}}]
