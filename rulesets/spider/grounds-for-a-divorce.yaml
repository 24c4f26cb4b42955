name: Grounds for a Divorce
aliases: [Scheidungsgrund]
description: >
  An open Spider whose runs wrap, so that any thirteen in suit come off. The stock passes spaces by.
source: PySolFC
extends: relaxed-spider
tableau:
  count: 10
  deal: 5
  face-up: all
  build: {wrap: true}
foundation: {base: any}
stock: {skip-spaces: true}
