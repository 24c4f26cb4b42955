name: Very Big Divorce
description: Big Divorce with a fourth deck, and one pile fewer to play it on.
source: PySolFC
extends: big-divorce
deck: {copies: 4}
tableau: {count: 12}
