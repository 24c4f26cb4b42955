name: Acquaintance
description: >
  Auld Lang Syne with two more tries: the heaps are picked up in order and dealt again.
source: PySolFC
extends: auld-lang-syne
redeal:
  times: 2
  steps: [{gather: {reversed: tableau}}, {to: tableau}]
