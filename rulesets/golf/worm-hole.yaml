name: Worm Hole
description: Black Hole with one cell.
source: Blake and Gent, The Winnability of Klondike Solitaire and Many Other Patience Games
extends: black-hole
cell: {count: 1}
