name: La Nivernaise
aliases: [Napoleon's Flank]
description: >
  Tournament with the piles squared, so that only their top cards are in sight.
source: PySolFC, with the cells dealt as in Tournament
extends: tournament
display: {squared: tableau}
