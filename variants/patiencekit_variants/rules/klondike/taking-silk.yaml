name: Taking Silk
description: Thirty-Six with a second deck, and still only six piles.
source: PySolFC
extends: thirty-six
deck: {copies: 2}
