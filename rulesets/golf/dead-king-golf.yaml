name: Dead King Golf
description: Golf by the strict rule that nothing goes on a king.
source: PySolFC
extends: golf
foundation:
  build: {not-onto: king}
