name: Chinese Solitaire
description: >
  Yukon in seven piles of seven, with three cards held back as in Scorpion. Any card fills a space.
source: PySolFC
extends: yukon
tableau: {deal: 7, face-down: [0, 0, 0, 3, 4, 5, 6], spaces: any}
stock: {draw-to: tableau}
