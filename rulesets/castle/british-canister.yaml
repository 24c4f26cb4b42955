name: British Canister
description: American Canister in which cards move one at a time, and only kings fill spaces.
source: PySolFC
extends: american-canister
tableau: {move: one, spaces: king}
