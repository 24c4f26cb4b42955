name: Queen Victoria
description: King Albert in which runs move together.
source: PySolFC
extends: king-albert
tableau: {move: runs}
foundation: {move: none}
