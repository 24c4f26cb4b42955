name: Raw Prawn
description: Australian Patience in which any card fills a space.
source: PySolFC
extends: australian-patience
tableau: {spaces: any}
