name: Sevastopol
description: Kiev with every other pile one card shorter, so that the stock deals four full rows.
source: PySolFC
extends: kiev
tableau: {deal: [3, 4, 3, 4, 3, 4, 3], face-down: [2, 3, 2, 3, 2, 3, 2]}
