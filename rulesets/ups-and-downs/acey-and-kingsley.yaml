name: Acey and Kingsley
description: >
  Aces and Kings with a head start: four aces and four kings are on the foundations before the deal.
source: PySolFC
extends: aces-and-kings
foundation:
  - {base: ace, deal: 1, build: {suit: any}, move: one, to: foundation}
  - {base: king, deal: 1, build: {direction: down, suit: any}, move: one, to: foundation}
