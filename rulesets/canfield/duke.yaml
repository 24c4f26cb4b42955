name: Duke
family: Canfield
description: >
  Four open reserve fans as in Duchess, but foundations start from the ace, any card fills a space,
  and there are three passes.
source: PySolFC
reserve: {count: 4, deal: 3}
tableau:
  count: 4
  deal: 1
  build: {direction: down, suit: alternate}
  move: runs
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
