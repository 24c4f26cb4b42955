name: Saratoga
description: Klondike by Threes with the whole tableau dealt face up.
source: PySolFC
extends: klondike-by-threes
tableau: {face-up: all}
