name: Griffon
description: Mississippi with the whole tableau face up.
source: PySolFC
extends: mississippi
tableau: {face-up: all}
