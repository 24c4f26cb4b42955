name: Cromwell
description: >
  Two decks in twenty-six fans of four, whose runs move together. There is no redeal, but once in
  the game you may draw out a buried card.
source: >
  PySolFC's description, where its code moves no runs and draws only the second card of a fan, by
  parking the first
extends: three-shuffles-and-a-draw
deck: {copies: 2}
tableau: {count: 26, deal: 4, move: runs}
redeal: none
