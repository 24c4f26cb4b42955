name: Open Gargantua
aliases: [Open Jumbo]
description: Gargantua with the whole tableau dealt face up.
source: PySolFC
extends: gargantua
tableau: {face-up: all}
