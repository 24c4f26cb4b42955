name: Locked Cards
aliases: [Prisoners]
family: Forty Thieves
description: >
  Seven cards lie face down above the foundations, and each is set free only when the foundation
  under it is complete. Runs of alternating colour move, in three passes.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 5, build: {suit: alternate}, move: runs}
reserve: {count: 7, deal: 1, face-up: none}
foundation: {slots: any}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
after:
  - move: {to: foundation}
    when: {full: this}
    steps: [{turn: {partner: reserve}}]
display:
  plan: [. . reserve, s1 w1 foundation, . . tableau]
