name: Steps
description: Two decks on Klondike's seven piles, with two passes and spaces open to any card.
source: PySolFC
extends: gargantua
tableau: {count: 7, spaces: any}
