name: Westcliff
description: Eastcliff with ten piles, which makes it one of the easiest of the family.
source: PySolFC
extends: eastcliff
tableau: {count: 10}
