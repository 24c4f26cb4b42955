name: Citadel
aliases: [Under Siege]
description: Beleaguered Castle in which a card that fits goes to its foundation during the deal.
source: PySolFC
extends: beleaguered-castle
deal: founding
