"""The rules as flat tables, and a board that plays by them. It knows nothing of searching.

Piles are indexes, cards are codes, sets of cards are bits, and a list of piles is an offset into
`Shape.lists`, where it runs up to `END`. Only `lowering` and `loading` read the engine's Rules.
`machine.Machine` plays from Python.
"""
