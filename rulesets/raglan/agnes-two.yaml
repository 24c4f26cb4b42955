name: Agnes Two
description: Agnes Bernauer with two decks, ten piles and ten reserves.
source: PySolFC
extends: agnes-bernauer
deck: {copies: 2}
reserve: {count: 10}
tableau: {count: 10}
