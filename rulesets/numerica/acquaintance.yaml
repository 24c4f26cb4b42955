name: Acquaintance
description: >
  Auld Lang Syne with two more tries: the heaps are picked up in order and dealt again.
source: PySolFC
extends: auld-lang-syne
redeal:
  times: 2
  steps: [{gather: [t4, t3, t2, t1]}, {to: tableau}]
