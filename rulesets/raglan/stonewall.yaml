name: Stonewall
description: Phoenix with every other card of the tableau face down.
source: PySolFC
extends: phoenix
tableau: {face-up: alternate}
