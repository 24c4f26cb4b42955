# Examples for docs/reference.md, by the name of their entry. Each changes testing.SAMPLE_GAME.
# An ability has examples of its own, which also serve any key below it that is not listed here.

The game:
  name: "name: Little Patience"
  aliases: "aliases: [Pocket Patience, Twelve Cards]"
  family: "family: Klondike"
  description: "description: A quick game with twelve cards."
  source: "source: a family tradition"
  extends: "extends: fortress\ncell: {count: 2}"
  shipped-keys: "shipped-keys: [top]\ntableau: {takes: {when: {not: {top: queen}}}}"
  deck: "deck: {copies: 2, suits: 4, ranks: 13}"
  deck.copies: "deck: {copies: 2}"
  deck.suits: "deck: {suits: [hearts, diamonds]}"
  deck.ranks: "deck: {ranks: [ace, seven, eight, nine, ten, jack, queen, king]}"
  deck.jokers: "deck: {jokers: 2}\nwin: {empty: tableau}"
  display: "display: {squared: t1, sideways: waste}"
  display.columns: "display: {columns: 2}"
  display.squared: "display: {squared: tableau}"
  display.fanned: "display: {fanned: foundation}"
  display.sideways: "display: {sideways: waste}"
  display.plan: "display:\n  plan:\n    - stock waste . f1-f2\n    - . tableau"
  first-move.from: "first-move: {from: t1}"
  first-move.to: "first-move: {to: tableau}"
  redeal.times: "redeal: {times: unlimited}"
  redeal.shuffle: "redeal: {shuffle: true}"
  redeal.gather: "redeal: {gather: [waste, tableau]}"
  redeal.when: "redeal: {when: {filled: tableau}}"
  actions.pick: "actions:\n  trade: {pick: 2, steps: [{swap: picked}]}"
  actions.from: "actions:\n  cut: {pick: 1, from: waste, steps: [{rotate: this}]}"
  actions.cards: "actions:\n  bury: {pick: 1, cards: king, to: waste}"
  actions.run: "actions:\n  twins: {pick: 2, run: {direction: same-rank}, to: waste}"
  actions.sum: "actions:\n  fourteen: {pick: 2, sum: 14, to: waste}"
  actions.to: "actions:\n  discard: {pick: 1, to: waste}"
  actions.play-to: "actions:\n  rescue: {pick: 1, buried: true, from: waste, play-to: foundation}"
  actions.times: "actions:\n  discard: {times: 3, pick: 1, to: waste}"
  actions.when: "actions:\n  discard: {when: {empty: stock}, pick: 1, to: waste}"
  actions.steps: "actions:\n  fresh-row: {steps: [{to: tableau}]}"
  after.move: "counters: {moves: 0}\nafter:\n  - {move: any, add: {moves: 1}}"
  after.move.from: "counters: {score: 0}\nafter:\n  - {move: {from: waste}, add: {score: 1}}"
  after.move.to: "counters: {score: 0}\nafter:\n  - {move: {to: tableau}, add: {score: -1}}"
  after.turned: |-
    tableau: {face-up: top}
    counters: {score: 0}
    after:
      - {turned: tableau, add: {score: 2}}
  after.action: |-
    actions:
      cut: {steps: [{rotate: tableau}]}
    after:
      - {action: cut, steps: [{to: t1}]}
  after.draw: "after:\n  - {draw: true, steps: [{rotate: tableau}]}"
  after.redeal: "redeal: {times: 1}\nafter:\n  - {redeal: true, steps: [{to: tableau}]}"
  after.pair: |-
    foundation: {count: 1, capacity: unlimited, takes: none}
    pairs: {direction: same-rank}
    after:
      - {pair: true, steps: [{to: waste}]}
  after.when: "after:\n  - {move: any, when: {empty: waste}, steps: [{to: waste}]}"
  after.add: "counters: {score: 20}\nafter:\n  - {draw: true, add: {score: -1}}"
  after.steps: "after:\n  - {move: {to: foundation}, steps: [{to: waste}]}"
  counters.start: "counters: {score: {start: 100}}"
  counters.per-card: "counters: {score: {per-card: {foundation: 5, waste: -1}}}"
  counters.least: "counters: {score: {start: 3, least: 0}}\nafter: [{draw: true, add: {score: -1}}]"
  counters.most: "counters: {score: {most: 3}}\nafter: [{draw: true, add: {score: 1}}]"
  walls.north: "walls: {north: [t1, t2], east: t3, south: waste, west: t1}"
  walls.east: "walls: {north: t1, east: [t2, t3], south: waste, west: t1}"
  walls.south: "walls: {north: t1, east: t2, south: [t3, waste], west: t1}"
  walls.west: "walls: {north: t1, east: t2, south: t3, west: [waste, t1]}"

Pile types:
  tableau: "tableau: {count: 4, deal: 2}"
  foundation: "foundation: {base: king, build: {direction: down}}"
  reserve: "reserve: {deal: 3}"
  cell: "cell: {count: 2}"
  stock: "stock: {draw: 2}"
  waste: "waste: {deal: 1}"

Groups of piles:
  name: |-
    tableau:
      - {name: wings, count: 2, deal: 2}
      - {name: centre, count: 1, deal: 2, takes: {from: wings}}
  count: "tableau: {count: 5}"
  run.direction: "tableau: {move: runs, build: {direction: up-or-down}, run: {direction: down}}"
  run.suit: "tableau: {move: runs, run: {suit: alternate}}"
  run.wrap: "tableau: {move: runs, build: {wrap: true}, run: {wrap: false}}"
  run.step: "tableau: {move: runs, run: {step: 2}}"
  grid.columns: "tableau: {count: 6, deal: 1, grid: {columns: 3}}"

Builds:
  direction: "tableau: {build: {direction: up-or-down}}"
  suit: "tableau: {build: {suit: alternate}}"
  wrap: "tableau: {build: {wrap: true}}"
  step: "tableau: {build: {step: 2}}"
  sum: "tableau: {build: {direction: any, sum: 14}}"
  sum.total: "tableau: {build: {direction: any, sum: {total: 14}}}"
  not-onto: "tableau: {build: {not-onto: king}}"
  not-onto.cards: "tableau: {build: {not-onto: {cards: [queen, king]}}}"

Gates:
  from: "tableau: {spaces: {from: waste}}"
  cards: "tableau: {spaces: {cards: [queen, king]}}"
  single: "tableau: {move: runs, spaces: {single: true}}"
  when: "tableau: {spaces: {when: {empty: stock}}}"
  follows.top: "tableau: {spaces: {follows: {top: foundation, build: {direction: same-rank}}}}"
  follows.build: "tableau: {spaces: {follows: {top: waste, build: {suit: alternate}}}}"

Conditions:
  at-most.cards: "win: {at-most: {cards: 1, in: tableau}}"
  at-most.in: "stock: {draw-when: {at-most: {cards: 8, in: [tableau, waste]}}}"
  continues.top: "tableau: {move-when: {continues: {top: waste, build: {suit: same}}}}"
  continues.build: "tableau: {move-when: {continues: {top: tableau, build: {direction: lower}}}}"
  empty.piles: "win: {empty: {piles: [tableau, waste]}}"
  filled.piles: "stock: {draw-when: {filled: {piles: [t1, t2]}}}"
  full.piles: "win: {full: {piles: f1}}"
  every.piles: "win: {every: {piles: foundation, is: filled}}"
  every.is: "win: {every: foundation, is: {size: {least: 3}}}"
  some.piles: "win: {some: {piles: tableau, is: empty}}"
  some.is: "win: {some: foundation, is: {top: jack}}"

Selectors:
  among.with: "waste: {to: [{among: tableau, with: {top: king}}, foundation]}"
  nearest.of: "reserve: {count: 3, deal: 1}\ntableau: {refill: {nearest: reserve, of: t3}}"

Steps:
  when: "after:\n  - move: any\n    steps: [{to: waste, when: {empty: waste}}]"
  add: "counters: {score: 0}\nafter: [{draw: true, steps: [{add: {score: -1}}]}]"
  each.steps: "redeal:\n  steps: [{each: tableau, steps: [{rotate: this}]}, {gather: waste}]"
  move.to: "actions:\n  lift: {times: 2, steps: [{move: waste, to: t3}]}"
  play.to: "after: [{draw: true, steps: [{play: waste, to: [foundation, tableau]}]}]"
  play.cards: "after: [{draw: true, steps: [{play: waste, to: tableau, cards: red}]}]"
  repeat.steps: "stock:\n  draw-steps: [{repeat: 2, steps: [{to: waste}]}]"
  sort.to: "deal: [{sort: 4, to: [t1, t2], by: [red, black]}]"
  sort.by: "deal: [{sort: 6, to: tableau, by: [ace, spades, hearts]}]"
  take.to: "deal: [{take: king, to: [t1, t3]}]"
  to: "deal: [{to: tableau, cards: 3}]"
  to.cards: "deal: [{to: tableau, cards: [1, 2, 3]}]"
  to.by: "deal: [{to: tableau, cards: 2, by: piles}]"

Ways to deal:
  by-rows: "deal: by-rows"
  by-piles: "deal: by-piles"
  founding: "deal: founding"
  founding.cards: "deal: {founding: {cards: aces}}"
  founding.place: "deal: {founding: {place: refilled}}"
  founding.during: "deal: {founding: {cards: aces, during: whole-game}}"

Ranges:
  least: "win: {every: foundation, is: {size: {least: 2}}}"
  most: "win: {every: tableau, is: {size: {most: 1}}}"
