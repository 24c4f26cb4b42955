name: Deuces
aliases: [Twos]
description: Ten piles of one card, with the twos dealt to the foundations so that aces come last.
source: PySolFC
extends: forty-thieves
tableau:
  deal: 1
  build: {wrap: true}
foundation: {base: two, deal: 1}
