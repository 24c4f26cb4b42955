name: Portuguese Solitaire
description: Baker's Dozen in which kings lie where they fall, and may fill spaces.
source: PySolFC
extends: bakers-dozen
tableau: {sink: none, spaces: king}
