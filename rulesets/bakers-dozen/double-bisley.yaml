name: Double Bisley
description: Bisley with two decks in twenty-four piles.
source: PySolFC
extends: bisley
deck: {copies: 2}
tableau: {count: 24}
foundation:
  - {count: 4, base: ace, slots: by-suit, deal: 1}
  - {count: 4, base: king, slots: by-suit, build: {direction: down}}
  - {count: 4, base: ace, slots: by-suit, deal: 1}
  - {count: 4, base: king, slots: by-suit, build: {direction: down}}
