name: Doublets II
description: >
  Patient Pairs on twelve piles. The four cards left over come in one at a time, as piles run out.
source: PySolFC, but the gaps that a pair leaves are filled in table order
extends: patient-pairs
tableau: {count: 12, deal: 4, refill: stock}
stock: {draw: none}
