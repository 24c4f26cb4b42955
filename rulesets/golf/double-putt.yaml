name: Double Putt
description: Double Golf in which a run may carry on round the corner, between king and ace.
source: PySolFC
extends: double-golf
foundation:
  build: {wrap: true}
