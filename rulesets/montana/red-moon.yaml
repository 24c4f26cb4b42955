name: Red Moon
description: >
  Blue Moon with a kinder start, since every gap is dealt next to an ace.
source: PySolFC
extends: blue-moon
deal:
  - {take: ace, to: [t1, t15, t29, t43]}
  - to: {among: tableau, with: {some: {left: left}}}
