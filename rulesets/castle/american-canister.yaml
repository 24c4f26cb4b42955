name: American Canister
description: Canister with piles that build in alternating colours.
source: PySolFC
extends: canister
tableau:
  build: {suit: alternate}
