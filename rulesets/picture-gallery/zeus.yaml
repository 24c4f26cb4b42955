name: Zeus
description: >
  Mount Olympus with four cards in each pile. Once the stock is gone, only kings and queens fill
  spaces.
source: PySolFC
extends: mount-olympus
tableau: {deal: 4, spaces: {cards: [king, queen]}}
