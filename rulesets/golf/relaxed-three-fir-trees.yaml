name: Relaxed Three Fir-trees
description: Three Fir-trees in which an ace goes on a king, and a king on an ace.
source: PySolFC
extends: three-fir-trees
foundation:
  build: {wrap: true}
