name: Eternal Triangle
aliases: [Lobachevsky]
description: Hypotenuse with the whole triangle face up.
source: PySolFC
extends: hypotenuse
tableau: {face-up: all}
