name: Montana
aliases: [Gaps, Vacancies]
family: Montana
description: >
  Four rows of thirteen, with gaps where the aces fell. Slide cards into the gaps until each row
  runs from two to king in suit, with two redeals to help.
source: PySolFC
tableau:
  count: 52
  deal: 1
  capacity: 1
  build: none
  spaces: {follows-left: true}
foundation:
  count: 1
  capacity: 4
  build: {direction: same-rank, suit: any}
  takes: none
deal: gaps
redeal: {times: 2, gather: by-deal}
win: sorted-rows
display: {columns: 13}
