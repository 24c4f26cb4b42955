name: Malmaison
description: >
  Eighty Thieves in which runs move together: a Josephine for four decks.
source: PySolFC
extends: eighty-thieves
tableau: {move: runs}
