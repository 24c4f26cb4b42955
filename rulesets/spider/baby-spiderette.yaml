name: Baby Spiderette
description: A gentler Spiderette, in which a run of mixed suits moves too.
source: PySolFC
extends: spiderette
tableau:
  run: {suit: any}
