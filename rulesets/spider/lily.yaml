name: Lily
description: Trillium with spaces kept for kings.
source: PySolFC, but the game is not won while cards remain in the stock
extends: trillium
tableau: {spaces: king}
