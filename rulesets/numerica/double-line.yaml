name: Double Line
description: Grandfather with a single pass, so a card left in the waste may never be seen again.
source: PySolFC's help page; its program can leave a space unfilled
extends: grandfather
redeal: none
