name: Ripple Fan
description: Relaxed Cruel with the aces left in the deal, which makes a thirteenth pile.
source: PySolFC
extends: relaxed-cruel
tableau: {count: 13}
foundation: {deal: 0}
