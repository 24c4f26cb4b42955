name: Signora
description: Terrace with all nine piles dealt before you pick the base rank.
source: PySolFC
extends: terrace
tableau: {count: 9, deal: 1}
