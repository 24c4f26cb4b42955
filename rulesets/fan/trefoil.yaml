name: Trefoil
description: La Belle Lucie with the aces already on the foundations, leaving sixteen fans.
source: PySolFC
extends: la-belle-lucie
tableau: {count: 16, deal: 3}
foundation: {deal: 1}
