name: Three Peaks (Open)
description: Three Peaks with every card of the peaks in sight from the start.
source: PySolFC
extends: three-peaks
tableau: {face-up: all}
