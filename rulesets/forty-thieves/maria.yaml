name: Maria
aliases: [Maria Luisa]
description: Streets with nine piles.
source: PySolFC
extends: streets
tableau: {count: 9}
