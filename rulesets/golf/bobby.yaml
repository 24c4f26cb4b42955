name: Bobby
description: Robert with a second foundation, which you start with whatever card you like.
source: PySolFC
extends: robert
foundation: {count: 2, deal: [1, 0]}
