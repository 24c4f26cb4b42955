name: Canister
description: Eight open piles build down regardless of suit, and runs move together.
source: PySolFC
extends: streets-and-alleys
tableau: {deal: [6, 6, 7, 7, 7, 7, 6, 6], move: runs}
