name: Free Napoleon
description: Napoleon laid out in columns and not in wings, with its two guarded cells unchanged.
source: PySolFC
extends: der-freie-napoleon
cell:
  count: 2
  move-when: {not: {filled: {partner: guards}}}
