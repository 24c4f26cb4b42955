name: Lucas
description: Forty Thieves with thirteen piles, in which runs move together.
source: PySolFC
extends: josephine
tableau: {count: 13}
