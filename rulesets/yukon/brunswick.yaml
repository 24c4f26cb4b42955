name: Brunswick
description: Lexington Harp with the whole tableau face up.
source: PySolFC
extends: lexington-harp
tableau: {face-up: all}
