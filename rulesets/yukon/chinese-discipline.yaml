name: Chinese Discipline
description: Yukon in seven piles of seven, with three cards held back and spaces only for kings.
source: PySolFC
extends: chinese-solitaire
tableau: {spaces: king}
