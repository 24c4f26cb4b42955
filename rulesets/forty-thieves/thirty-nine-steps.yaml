name: Thirty-Nine Steps
description: Forty Thieves with thirteen piles of three.
source: PySolFC
extends: waning-moon
tableau: {deal: 3}
