name: King Only Baker's Game
description: Baker's Game with spaces kept for kings.
source: PySolFC
extends: bakers-game
tableau: {spaces: king}
