name: Napoleon's Square
description: Twelve piles of four build down in suit, and runs move together.
source: PySolFC
extends: josephine
tableau: {count: 12}
