name: Wasp
description: Scorpion in which any card fills a space.
source: PySolFC
extends: scorpion
tableau: {spaces: any}
