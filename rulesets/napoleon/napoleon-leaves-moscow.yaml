name: Napoleon Leaves Moscow
aliases: [Napoleon at Friedland]
description: Napoleon Takes Moscow with piles of five, and runs that move together.
source: PySolFC
extends: napoleon-takes-moscow
tableau: {deal: 5, move: runs}
