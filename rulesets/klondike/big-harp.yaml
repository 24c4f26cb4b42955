name: Big Harp
aliases: [Die grosse Harfe]
description: >
  Two decks in ten piles, longest on the left. Any card fills a space, but there is only one pass.
source: PySolFC
extends: double-klondike
tableau: {count: 10, deal: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1], spaces: any}
redeal: none
