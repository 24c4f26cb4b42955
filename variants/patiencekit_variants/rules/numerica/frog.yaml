name: Frog
description: >
  Numerica with two decks, five heaps and the frog: an open reserve of thirteen, from which aces
  leap as it is dealt.
source: PySolFC
extends: numerica
deck: {copies: 2}
reserve: {deal: 13}
tableau: {count: 5}
deal:
  founding: {cards: aces, place: refilled}
