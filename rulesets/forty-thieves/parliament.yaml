name: Parliament
description: Congress with the aces already on the foundations.
source: PySolFC
extends: congress
foundation: {deal: 1}
