name: Paganini II
description: >
  Two decks in eight rows, each with a gap at its head for an ace of your choice. Slide every row
  into suit order without a redeal.
source: PySolFC
extends: spaces-and-aces
deck: {copies: 2}
tableau:
  count: 112
  spaces:
    - {cards: ace, when: {not: {some: left}}}
    - follows: {top: left, build: {direction: up, suit: same}}
