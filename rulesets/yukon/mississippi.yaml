name: Mississippi
description: Lexington Harp on seven piles instead of eight.
source: PySolFC
extends: lexington-harp
tableau: {count: 7}
