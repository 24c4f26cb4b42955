name: Small Harp
aliases: [Die kleine Harfe]
description: Klondike in a mirror, with the longest pile on the left.
source: PySolFC
extends: klondike
tableau: {deal: [7, 6, 5, 4, 3, 2, 1]}
