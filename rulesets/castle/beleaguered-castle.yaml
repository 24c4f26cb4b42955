name: Beleaguered Castle
description: Streets and Alleys with the aces already on the foundations.
source: PySolFC
extends: streets-and-alleys
foundation: {deal: 1}
