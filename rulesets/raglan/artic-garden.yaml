name: Artic Garden
aliases: [Arctic Garden]
description: Northwest Territory with every card in sight from the start.
source: PySolFC
extends: northwest-territory
tableau: {face-up: all}
