name: Fire and Ice
family: Sorting
description: >
  Part the colours: red cards to the five piles on the left, and black cards to the five on the
  right. Runs build down regardless of suit.
source: PySolFC
tableau:
  - {name: fire, deal: [6, 5, 5, 5, 5], move: runs}
  - {name: ice, deal: [5, 5, 5, 5, 6], move: runs}
win:
  not:
    any-of:
      - {some: fire, is: {holds: black}}
      - {some: ice, is: {holds: red}}
display: {plan: [fire . ice]}
