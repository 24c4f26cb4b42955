name: Spiderette
description: Spider with one deck, dealt like Klondike.
source: PySolFC
extends: spider
deck: {copies: 1}
tableau: {count: 7, deal: rising}
