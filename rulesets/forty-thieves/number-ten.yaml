name: Number Ten
description: Streets with the bottom two rows face down, in which runs move together.
source: PySolFC
extends: streets
tableau: {face-down: 2, move: runs}
