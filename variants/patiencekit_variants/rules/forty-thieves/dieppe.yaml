name: Dieppe
description: >
  Lady Palk with piles of three. During the deal, every card that fits a foundation goes straight to
  it.
source: PySolFC
extends: lady-palk
tableau: {deal: 3}
deal:
  founding: {cards: any, place: refilled}
