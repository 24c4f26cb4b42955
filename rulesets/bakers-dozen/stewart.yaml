name: Stewart
description: Martha with cards moved only one at a time.
source: PySolFC's help page; its program plays Martha under this name
extends: martha
tableau: {move: one, spaces: any}
