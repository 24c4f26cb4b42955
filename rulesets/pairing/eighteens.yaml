name: Eighteens
description: >
  From twelve open cards, remove a court card together with three unlike cards that make eighteen.
  Aces go out alone.
source: PySolFC, but a set leaves the table in one move, and never includes an ace
extends: thirteens
deck: {copies: 2}
tableau: {count: 12, grid: {columns: 4}}
pairs: none
foundation: {takes: ace}
# Each sum counts the court card too. Cards that can be put in falling order are all unlike.
actions:
  with-jack:
    pick: 4
    cards: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack]
    run: {direction: lower}
    sum: 29
    when: {some: picked, is: {top: jack}}
    to: foundation
  with-queen:
    pick: 4
    cards: [2, 3, 4, 5, 6, 7, 8, 9, 10, queen]
    run: {direction: lower}
    sum: 30
    when: {some: picked, is: {top: queen}}
    to: foundation
  with-king:
    pick: 4
    cards: [2, 3, 4, 5, 6, 7, 8, 9, 10, king]
    run: {direction: lower}
    sum: 31
    when: {some: picked, is: {top: king}}
    to: foundation
