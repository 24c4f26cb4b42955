name: Interregnum
description: >
  Eight cards mark where the foundations end: each starts one rank above its marker, goes round
  regardless of suit, and takes the marker last. The stock deals across eight heaps.
source: PySolFC
extends: tam-oshanter
deck: {copies: 2}
tableau: {count: 8}
reserve: {count: 8, deal: 1}
foundation:
  base: any
  slots: any
  spaces:
    follows: {top: {partner: reserve}, build: {direction: up, wrap: true}}
  takes:
    - {from: tableau, when: {size: {most: 11}}}
    - {from: {partner: reserve}, when: {size: 12}}
display:
  plan:
    - . reserve
    - . foundation
    - s1 tableau
