name: Thieves
description: Golf with two jokers. A joker goes on any card, and any card goes on a joker.
source: PySolFC
extends: golf
deck: {jokers: 2}
wild: joker
