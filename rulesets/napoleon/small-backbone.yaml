name: Small Backbone
description: Backbone with nine cards in each column in place of eleven.
source: PySolFC
extends: backbone
reserve:
  - {count: 2, deal: 9, move-when: {empty: r3}}
  - {deal: 1}
