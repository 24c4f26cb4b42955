name: Ides of March
description: Hurricane in which pairs make fifteen, and aces pair with each other.
source: PySolFC, but the gaps that a pair leaves are filled in table order
extends: hurricane
pairs:
  - {sum: 15}
  - {direction: same-rank, cards: ace}
