name: Delta Star
description: >
  Twelve open piles of four build down in suit, one card at a time, with the aces already on the
  foundations.
source: Solvitaire
extends: fortress
tableau: {count: 12}
foundation: {deal: 1}
