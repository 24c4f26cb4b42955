name: Sweet Sixteen
description: >
  Trusty Twelve with sixteen piles, which build in alternate colours.
source: >-
  PySolFC, without its click on the stock that does nothing
extends: trusty-twelve
tableau: {count: 16, build: {suit: alternate}}
display: {columns: 8}
