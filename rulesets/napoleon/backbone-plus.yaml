name: Backbone Plus
description: Backbone with ten ribs in place of eight.
source: PySolFC
extends: backbone
tableau: {count: 10}
display:
  plan:
    - s1 w1 . . foundation
    - t1-t5 r1 r2 t6-t10
    - . . . . . r3
