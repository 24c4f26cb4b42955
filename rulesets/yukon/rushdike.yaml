name: Rushdike
description: Russian Solitaire from Klondike's layout, with a stock that deals a card to every pile.
source: PySolFC
extends: russian-solitaire
tableau: {count: 7, deal: rising}
stock: {draw-to: tableau}
