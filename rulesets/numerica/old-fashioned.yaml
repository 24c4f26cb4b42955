name: Old Fashioned
description: Auld Lang Syne dealt across six heaps, which gives it a slightly better chance.
source: PySolFC
extends: auld-lang-syne
tableau: {count: 6}
