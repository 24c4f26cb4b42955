name: Spider 1 Suit
aliases: [Spider One Suit]
description: Spider with eight sets of clubs, so that every run can move.
source: PySolFC
extends: spider
deck: {copies: 8, suits: [clubs]}
