name: Spanish Patience II
description: Baker's Dozen in which kings lie where they fall, and any card fills a space.
source: PySolFC
extends: portuguese-solitaire
tableau: {spaces: any}
