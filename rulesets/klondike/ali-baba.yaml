name: Ali Baba
description: Big Forty with the aces already on the foundations, which leaves a stock of just eight.
source: PySolFC
extends: big-forty
foundation: {deal: 1}
