name: Osmosis
aliases: [Treasure Trove]
family: Osmosis
description: >
  Each foundation takes its suit in any order, but only the ranks that have reached the one before
  it.
source: PySolFC
tableau: {count: 4, deal: 4, face-up: top, build: none, spaces: none}
foundation:
  base: dealt
  build: {direction: any}
  takes: {seeps: true}
stock: {draw: 3}
waste: {}
redeal: {times: unlimited}
display: {fanned: foundation}
