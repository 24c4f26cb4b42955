name: Twenty
description: >
  Colorado without the choice of heap: the stock covers all twenty at once, so play all that you can
  before you deal.
source: PySolFC
extends: colorado
tableau: {build: none, takes: any, refill: stock}
stock: {draw-to: tableau}
waste: none
