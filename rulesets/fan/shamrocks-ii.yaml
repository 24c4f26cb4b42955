name: Shamrocks II
description: Shamrocks with every king moved to the bottom of its fan.
source: PySolFC
extends: shamrocks
tableau: {sink: king}
