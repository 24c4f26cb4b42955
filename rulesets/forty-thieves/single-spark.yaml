name: Single Spark
aliases: [Simple Spark]
description: The Spark with one deck and eight piles.
source: PySolFC
extends: the-spark
deck: {copies: 1}
tableau: {count: 8}
