name: Relaxed Spider
description: Spider in which the stock deals even while there is a space.
source: PySolFC
extends: spider
stock: {draw-when: none}
