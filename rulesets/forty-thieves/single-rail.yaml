name: Single Rail
aliases: [Auxiliary Sequences]
description: Double Rail with one deck and four piles.
source: PySolFC
extends: double-rail
deck: {copies: 1}
tableau: {count: 4}
