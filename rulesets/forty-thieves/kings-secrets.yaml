name: King's Secrets
aliases: [Royal Secrets, King's Captives]
description: >
  A harder Topsy-Turvy Queens, with five cards in each pile and spaces that take only queens.
source: PySolFC
extends: topsy-turvy-queens
tableau: {deal: 5, spaces: queen}
