name: Auld Lang Syne
description: Tam O'Shanter with the aces already on the foundations.
source: PySolFC
extends: tam-oshanter
foundation: {deal: 1}
