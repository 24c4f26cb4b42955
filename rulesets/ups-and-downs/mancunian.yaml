name: Mancunian
description: >
  An easier Realm, whose piles build up or down with no regard to colour.
source: PySolFC
extends: realm
tableau: {build: {suit: any}}
