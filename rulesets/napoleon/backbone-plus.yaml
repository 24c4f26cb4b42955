name: Backbone Plus
description: Backbone with ten ribs in place of eight.
source: PySolFC
extends: backbone
tableau: {count: 10}
