name: Delta Star
description: >
  Twelve open piles of four build down in suit, one card at a time, with the aces already on the
  foundations.
source: Blake and Gent, The Winnability of Klondike Solitaire and Many Other Patience Games
extends: fortress
tableau: {count: 12}
foundation: {deal: 1}
