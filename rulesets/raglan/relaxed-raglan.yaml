name: Relaxed Raglan
description: Raglan in which runs move together.
source: PySolFC
extends: raglan
tableau: {move: runs}
