name: Rank and File
aliases: [Dress Parade]
description: Emperor in which runs move together.
source: PySolFC
extends: emperor
tableau: {move: runs}
