name: Thirty
description: >
  A short game with thirty-two cards: five open piles build down regardless of suit, with two cards
  in reserve. The ranks here run from ace to eight.
source: Solvitaire
extends: flower-garden
deck: {ranks: 8}
reserve: {count: 2}
tableau: {count: 5, move: runs}
