name: Quads Plus
description: >
  Quads with the aces put up before the deal, which leaves twelve full fans and one space.
source: PySolFC
extends: quads
tableau:
  deal: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0]
foundation: {deal: 1}
deal: by-piles
