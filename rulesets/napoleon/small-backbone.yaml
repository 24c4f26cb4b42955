name: Small Backbone
description: Backbone with nine cards in each column in place of eleven.
source: PySolFC
extends: backbone
reserve: {deal: [9, 9, 1]}
