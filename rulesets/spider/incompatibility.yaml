name: Incompatibility
description: Fred's Spider with a stock that passes spaces by, so that a space is yours to keep.
source: PySolFC
extends: freds-spider
stock: {skip-spaces: true}
