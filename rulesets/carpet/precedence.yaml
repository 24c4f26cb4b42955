name: Precedence
aliases: [Order of Precedence, Succession]
description: >
  Eight foundations must be started in order of rank, from a king down to a six, and each goes down
  regardless of suit. There is no tableau, and three passes.
source: PySolFC
extends: precedence-no-king
foundation: {deal: [1, 0, 0, 0, 0, 0, 0, 0]}
