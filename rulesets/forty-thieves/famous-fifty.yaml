name: Famous Fifty
description: Forty Thieves with a fifth card on every pile.
source: PySolFC
extends: forty-thieves
tableau: {deal: 5}
