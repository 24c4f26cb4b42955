name: Milligan Harp
description: >
  Gypsy dealt like Klondike, in piles of one to eight cards. What goes to a foundation stays there.
source: PySolFC
extends: gypsy
tableau: {deal: rising}
foundation: {move: none}
