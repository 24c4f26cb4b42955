name: Blind Alleys
description: Eastcliff with six piles, the aces already on the foundations, and a second pass.
source: PySolFC
extends: eastcliff
tableau: {count: 6}
foundation: {deal: 1}
redeal: {times: 1}
