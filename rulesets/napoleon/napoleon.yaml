name: Napoleon
description: >
  Der kleine Napoleon with two cells, each of which keeps its card until its own guard pile is gone.
source: PySolFC
extends: free-napoleon
display:
  sideways: tableau
  plan:
    - t1 f1 . t2
    - t3 f2 . t4
    - t5 f3 . t6
    - t7 f4 . t8
    - t9 c1 c2 t10
