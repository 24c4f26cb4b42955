name: Lexington Harp
aliases: [Milligan Yukon]
family: Yukon
description: >
  Milligan Harp with Yukon's moves, so that any face-up card goes with all that lies on it.
source: PySolFC
extends: milligan-harp
tableau: {move: any}
