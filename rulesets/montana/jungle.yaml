name: Jungle
description: >
  Blue Moon in which a gap takes the next rank in any suit, though the rows must still end up in
  suit. There is one redeal.
source: PySolFC
extends: blue-moon
tableau:
  spaces: {follows: {build: {suit: any}}}
redeal: {times: 1}
