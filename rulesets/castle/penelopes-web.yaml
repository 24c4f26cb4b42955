name: Penelope's Web
description: Streets and Alleys in which runs move together, but only kings fill spaces.
source: PySolFC
extends: streets-and-alleys
tableau: {move: runs, spaces: king}
