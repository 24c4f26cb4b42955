name: Small Triangle
description: >
  Hypotenuse with one deck and seven piles, or Klondike with a stock that deals to the tableau.
source: PySolFC
extends: hypotenuse
deck: {copies: 1}
tableau: {count: 7}
