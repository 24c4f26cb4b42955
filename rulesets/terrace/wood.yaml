name: Wood
description: >
  Blondes and Brunettes in which a space waits until you choose to fill it from the waste.
source: PySolFC's code, which keeps spaces for the waste although its description does not
extends: blondes-and-brunettes
tableau:
  refill: none
  spaces: {from: waste}
waste: {refill: none}
