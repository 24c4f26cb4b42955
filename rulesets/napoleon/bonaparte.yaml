name: Bonaparte
description: The Little Corporal with eight piles of six.
source: PySolFC
extends: the-little-corporal
tableau: {count: 8, deal: 6}
