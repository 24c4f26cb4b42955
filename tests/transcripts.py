"""The `console` blocks of the manual: what is run, what is typed and what is shown."""

import doctest
import re


def commands_in(block):
    """Each command's settings, its arguments, the lines typed after `>`, and its output."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        settings, _, line = command.partition("patience ")
        yield settings, line, "".join(re.findall(r"^> (.*\n)", shown, re.MULTILINE)), shown


def is_shown(printed, shown):
    """`...` stands for any output."""
    return doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
