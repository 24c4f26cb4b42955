name: Fortune's Favor
aliases: [Fortune's Favour]
description: >
  Busy Aces with one deck, the aces already out and spaces that fill themselves. It is very hard to
  lose.
source: PySolFC
extends: busy-aces
deck: {copies: 1}
tableau: {refill: waste}
foundation: {deal: 1}
waste: {refill: stock}
