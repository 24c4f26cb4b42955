name: Senate Plus
description: Senate with a fifth pile to build on.
source: PySolFC
extends: senate
tableau: {count: 5}
