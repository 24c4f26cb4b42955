name: Take Away 8
description: An easier Take Away, with eight foundations to start.
source: PySolFC
extends: take-away
foundation: {count: 8}
