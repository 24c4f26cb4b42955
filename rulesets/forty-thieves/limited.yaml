name: Limited
description: Forty Thieves with twelve piles of three.
source: PySolFC
extends: forty-thieves
tableau: {count: 12, deal: 3}
