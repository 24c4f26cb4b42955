name: Little Billie
description: >
  Buffalo Bill with twenty-four fans, and all eight cells full at the start.
source: PySolFC
extends: buffalo-bill
tableau: {count: 24}
cell: {deal: 1}
display: {columns: 6}
