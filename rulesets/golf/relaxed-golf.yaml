name: Relaxed Golf
aliases: [Putt Putt]
description: Golf in which king and ace are neighbours.
source: PySolFC
extends: golf
foundation:
  build: {wrap: true}
