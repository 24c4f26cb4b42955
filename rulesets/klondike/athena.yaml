name: Athena
description: Klondike from seven piles of four, in which every other card is face down.
source: PySolFC
extends: klondike
tableau: {deal: 4, face-up: alternate}
foundation: {move: none}
