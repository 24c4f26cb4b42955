name: Open Spider
aliases: [Beetle]
description: Spider with the whole tableau dealt face up, so that only the stock can surprise you.
source: PySolFC
extends: spider
tableau: {face-up: all}
