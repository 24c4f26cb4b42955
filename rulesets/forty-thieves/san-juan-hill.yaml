name: San Juan Hill
aliases: [Kettle Hill]
description: Forty Thieves with the aces already on the foundations.
source: PySolFC
extends: forty-thieves
foundation: {deal: 1}
