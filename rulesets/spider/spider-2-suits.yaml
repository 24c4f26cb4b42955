name: Spider 2 Suits
aliases: [Spider Two Suits]
description: Spider with four sets each of clubs and hearts.
source: PySolFC
extends: spider
deck: {copies: 4, suits: [clubs, hearts]}
