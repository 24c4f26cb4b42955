name: Emperor
aliases: [Deauville]
description: Streets with only the top card of each pile showing.
source: PySolFC
extends: streets
tableau: {face-up: top}
