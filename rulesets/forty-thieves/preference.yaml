name: Preference
description: Fortune's Favor with only eight piles, so that winning is no longer a formality.
source: PySolFC
extends: fortunes-favor
tableau: {count: 8}
