name: Nordic
description: Miss Muffet in which any card fills a space.
source: PySolFC
extends: miss-muffet
tableau: {spaces: any}
