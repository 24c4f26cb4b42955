name: Gloaming
description: >
  Numerica with nothing hidden: the deck lies face up in three reserves, to be sorted through five
  heaps onto foundations in suit.
source: PySolFC
extends: lady-betty
tableau: {count: 5, takes: {from: reserve}}
reserve: {count: 3, deal: rest}
stock: none
waste: none
