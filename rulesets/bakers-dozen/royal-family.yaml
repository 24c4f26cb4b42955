name: Royal Family
description: >
  The foundations run down from the kings, and piles build both ways in alternating colours. There
  is one redeal, unshuffled as in Cruel.
source: PySolFC's program; its help page allows two redeals
extends: indefatigable
tableau:
  build: {suit: alternate}
foundation:
  base: king
  build: {direction: down}
redeal: {times: 1}
