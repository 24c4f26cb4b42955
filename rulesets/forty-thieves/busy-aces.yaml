name: Busy Aces
description: Forty Thieves with twelve piles of one card.
source: PySolFC
extends: forty-thieves
tableau: {count: 12, deal: 1}
