name: Fly
description: Frog with all eight aces on the foundations before the reserve of thirteen is dealt.
source: PySolFC
extends: numerica-2-decks
tableau: {count: 5}
reserve: {deal: 13}
foundation: {deal: 1}
