name: Wasp II
description: >
  Scorpion made easier twice over. Only three piles hide cards, and any card fills a space.
source: PySolFC
extends: scorpion-ii
tableau: {spaces: any}
