name: Juvenile
description: >
  Double Fourteen on seventeen piles: sixteen of six cards, and one of eight.
source: PySolFC's help page; its program shows an eighteenth pile that is never used
extends: double-fourteen
tableau: {count: 17, deal: [8, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}
