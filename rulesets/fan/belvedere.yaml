name: Belvedere
description: Bristol with one ace already on a foundation.
source: PySolFC
extends: bristol
foundation: {deal: [1, 0, 0, 0]}
