name: Klondike Territory
description: Klondike's seven piles, with all twenty-four cards of its stock laid open as a reserve.
source: PySolFC
extends: northwest-territory
reserve: {count: 24}
tableau: {count: 7}
