name: Pantagruel
description: Gargantua with a single pass, eased by spaces that take any card.
source: PySolFC
extends: gargantua
tableau: {spaces: any}
redeal: none
