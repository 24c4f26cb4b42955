name: Imperial Guards
description: Miss Milligan in which any card fills a space.
source: PySolFC
extends: miss-milligan
tableau: {spaces: any}
