name: Perseverance
description: Cruel with runs that move together, but only two redeals.
source: PySolFC
extends: cruel
tableau: {move: runs}
redeal: {times: 2}
