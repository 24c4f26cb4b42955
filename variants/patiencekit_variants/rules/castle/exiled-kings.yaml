name: Exiled Kings
description: Citadel in which runs move together, but only kings fill spaces.
source: PySolFC
extends: citadel
tableau: {move: runs, spaces: king}
