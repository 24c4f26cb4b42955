name: Good Measure
description: Baker's Dozen with ten piles of five, and two aces already on the foundations.
source: PySolFC
extends: bakers-dozen
tableau: {count: 10, deal: 5}
foundation: {deal: [1, 1, 0, 0], slots: in-order}
