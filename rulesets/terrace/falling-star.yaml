name: Falling Star
description: Blondes and Brunettes with an eleventh card on the terrace.
source: PySolFC
extends: blondes-and-brunettes
reserve: {deal: 11}
