name: Lighthouse
family: Castle
description: A castle with loose steps, lamps for the court cards, and only two suits to finish.
deal: zigzag
tableau:
  count: 8
  deal: rest
  build: {direction: any, suit: same, down-by-up-to: 2}
  moored: true
lamp: {count: 2}
foundation: {slots: by-suit}
beam: 2
tide: lamp
win: {suits-done: 2}
