name: Marie Rose
description: >
  Sixty Thieves in which runs move together: a Josephine for three decks.
source: PySolFC
extends: sixty-thieves
tableau: {move: runs}
