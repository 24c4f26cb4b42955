name: Thieves of Egypt
aliases: [Upside-Down Pyramid]
description: >
  Two decks, with ten open piles that rise and fall like a pyramid. Play as in Klondike, with two
  passes.
source: PySolFC
extends: open-gargantua
tableau: {count: 10, deal: [1, 3, 5, 7, 9, 10, 8, 6, 4, 2]}
