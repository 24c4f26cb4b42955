name: Pluto
aliases: [Square]
description: Deuces with twelve piles, in which you must find the twos yourself.
source: PySolFC
extends: deuces
tableau: {count: 12}
foundation: {deal: 0}
