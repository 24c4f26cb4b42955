name: Elevator
aliases: [Pyramid Golf]
description: Three Peaks on a single pyramid of seven rows.
source: PySolFC
extends: three-peaks
tableau: {peaks: 1}
