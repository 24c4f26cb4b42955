name: Josephine
aliases: [Forty Bandits]
description: Forty Thieves in which runs move together.
source: PySolFC
extends: forty-thieves
tableau: {move: runs}
