name: King Tut
aliases: [Tut's Tomb]
description: >
  Clear the pyramid in pairs that make thirteen, with the stock turned in threes as often as you
  like.
source: PySolFC
extends: relaxed-pyramid
stock: {draw: 3, face-up: none, move: none}
redeal: {times: unlimited}
