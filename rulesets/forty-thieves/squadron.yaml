name: Squadron
description: Forty Thieves with three cells, each of which starts with a card in it.
source: PySolFC
extends: forty-thieves
cell: {count: 3, deal: 1}
