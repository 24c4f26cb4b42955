name: Pitt the Younger
description: Churchill with eleven cards in the reserve instead of six.
source: PySolFC
extends: churchill
reserve: {deal: 11}
