name: Lady Palk
description: Diplomat in which runs move together.
source: PySolFC
extends: diplomat
tableau: {move: runs}
