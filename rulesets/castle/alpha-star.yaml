name: Alpha Star
description: Delta Star in which runs move together.
source: Solvitaire
extends: delta-star
tableau: {move: runs}
