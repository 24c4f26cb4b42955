name: Odd and Even
family: Carpet
description: >
  Each suit is built by twos, once from the ace and once from the two, from nine reserve cards and
  two passes.
source: PySolFC, but a redeal turns the first card at once
deck: {copies: 2}
reserve: {count: 9, deal: 1, refill: waste}
foundation:
  - {base: ace, slots: by-suit, build: {step: 2}}
  - {base: two, slots: by-suit, build: {step: 2}}
stock: {draw: 1}
waste: {refill: stock}
redeal: {times: 1}
