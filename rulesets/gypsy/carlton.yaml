name: Carlton
description: Gypsy with an open tableau of one to eight cards a pile.
source: PySolFC
extends: gypsy
tableau: {deal: rising, face-up: all}
foundation: {move: none}
