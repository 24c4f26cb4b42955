name: Grandmother's Game
description: Relaxed Spider with sixty cards on view from the start, in ten piles of six.
source: PySolFC
extends: relaxed-spider
tableau: {count: 10, deal: 6, face-up: all}
