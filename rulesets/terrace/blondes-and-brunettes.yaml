name: Blondes and Brunettes
description: Signora with a terrace of ten, and a base rank that the deal picks for you.
source: PySolFC
extends: signora
reserve: {deal: 10}
foundation: {base: dealt}
first-move: none
