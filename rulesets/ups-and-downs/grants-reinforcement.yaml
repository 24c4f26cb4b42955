name: Grant's Reinforcement
aliases: [Reinforcements]
description: >
  Alhambra with four reserves of twelve. Once one is used up, the stock keeps its place supplied.
source: PySolFC
extends: alhambra
reserve: {count: 4, deal: 12, refill: stock}
redeal: {steps: [{gather: tableau}, {to: tableau}]}
