name: Forty Thieves
aliases: [Napoleon at St Helena, Le Cadran]
family: Forty Thieves
description: >
  Two decks, forty cards in ten open piles that build down in suit one card at a time, and a single
  pass through the stock.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 10
  deal: 4
  build: {direction: down, suit: same}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
