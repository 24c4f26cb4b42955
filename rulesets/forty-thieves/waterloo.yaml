name: Waterloo
description: Final Battle with the aces already out, in which only runs of one suit move together.
source: PySolFC, but each ace is dealt to a foundation of its own suit
extends: final-battle
tableau: {run: {suit: same}}
foundation: {deal: 1}
