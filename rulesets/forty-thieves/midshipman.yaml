name: Midshipman
description: Indian with nine piles of four, the bottom two face down.
source: PySolFC
extends: indian
tableau: {count: 9, deal: 4, face-down: 2}
