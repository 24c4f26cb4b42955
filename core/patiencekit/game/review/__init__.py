"""Warnings: what is in rules that load, but that their author cannot have meant.

A warning must never be false. So each is proved from the rules or shown by a position, and a
rule that cannot be seen through, such as a plugin's code, is taken to be right.
"""
