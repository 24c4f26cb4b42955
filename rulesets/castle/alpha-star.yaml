name: Alpha Star
description: Delta Star in which runs move together.
source: Blake and Gent, The Winnability of Klondike Solitaire and Many Other Patience Games
extends: delta-star
tableau: {move: runs}
