name: Die Koenigsbergerin
aliases: [Die Königsbergerin]
description: An open Gypsy in which every ace goes to a foundation the moment it is dealt.
source: PySolFC
extends: gypsy
tableau: {face-up: all}
foundation: {slots: in-order, move: none}
deal:
  founding: {cards: aces, place: refilled, during: whole-game}
