name: Lucky Thirteen
description: >
  Baker's Dozen without its one kindness: kings lie where they fall.
source: PySolFC
extends: bakers-dozen
tableau: {sink: none}
