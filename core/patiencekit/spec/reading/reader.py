"""YAML text to a Document. Every scalar stays text, and every value keeps its line."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from patiencekit.model import limits
from patiencekit.model.errors import Problem, RuleError, quote
from patiencekit.model.text import tidy, word
from patiencekit.parts.section import Path
from patiencekit.spec.reading.document import TOO_DEEP, TOO_LONG, Document, Origin, dotted

ADD_COLON = "add a colon after the key"

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CURLY_QUOTED = re.compile("[\u201c\u201e\u2018]([^\u201c\u201d]*)[\u201c\u201d\u2019]")
# JSON writes an emoji as two escapes, each of which YAML refuses.
_JSON_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_TIGHT_COLON = re.compile(r"\s*([\w-]+):(?!//)(\S+)")
_NO_COLON = r" *\w[\w-]*( +[^:{\[]*([{\[#].*)?)?$"
# Comments are matched too, so that a quote in one is passed over.
_QUOTED = r"""#.*|(?:: |- |[,\[{]) *(["'])((?:(?!\1)[^\\]|\\.)*)\1"""


def read_yaml(text: str, source: str) -> Document:
    text = _tidied(text, source)
    try:
        return _Composer(text, source).document()
    except yaml.MarkedYAMLError as error:
        raise RuleError([_syntax_problem(error, text, source)]) from None


def tidy_rules(text: str) -> str:
    """A rule file as it is parsed: plain YAML, with each line where it was. Raises RuleError."""
    return _tidied(text, "custom.yaml")


def _tidied(text: str, source: str) -> str:
    if len(text) > limits.FILE_BYTES:
        message = f"the file is larger than {limits.FILE_BYTES // 1024} KiB."
        raise RuleError([Problem(source, None, "", message)])
    text = tidy(text)
    if bad := _NOT_TEXT.search(text):
        message = f"this is not text: it holds the control character {quote(bad[0])}."
        raise RuleError([Problem(source, text.count("\n", 0, bad.start()) + 1, "", message)])
    return _JSON_PAIR.sub(_joined, _plain_indents(text, source))


def _joined(pair: re.Match[str]) -> str:
    """The character that a pair of JSON escapes stands for."""
    return bytes.fromhex(pair[0].replace("\\u", "")).decode("utf-16-be")


def read_plain(text: str) -> Any:
    """The data of YAML that is known to be sound, with no checks and no lines."""

    def plain(node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return {key.value: plain(value) for key, value in node.value}
        return node.value if isinstance(node, yaml.ScalarNode) else list(map(plain, node.value))

    root = yaml.compose(text, _LOADER)
    return root and plain(root)


def _plain_indents(text: str, source: str) -> str:
    """Read tabs as indents, where no line is indented otherwise."""
    lines = text.split("\n")
    indents = {
        number: line[: len(line) - len(line.lstrip(" \t"))]
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.lstrip().startswith("#")
    }
    tabbed = [number for number, indent in indents.items() if "\t" in indent]
    if tabbed and any(
        " " in indent and indent.lstrip("\t") == indent for indent in indents.values()
    ):
        message = "this line is indented with a tab and others with spaces. Use spaces throughout."
        raise RuleError([Problem(source, tabbed[0], "", message)])
    return "\n".join(line.rstrip().replace("\t", "    ") for line in lines)


def _space_after_colon(found: re.Match[str]) -> str:
    return f'put a space after the colon: "{found[1][:40]}: {found[2][:40]}".'


def add_colon(key: str, rest: str) -> str:
    return f"{ADD_COLON}: {quote(f'{key}: {rest.strip()}'.strip())}."


def _unclosed_quote(error: yaml.MarkedYAMLError, text: str, number: int) -> re.Match[str] | None:
    """It is noticed at the end of the file, or at the next quote, which is taken to close it."""
    if error.context_mark and "quoted scalar" in (error.context or ""):
        opening = re.compile("([\"'])").match(text, error.context_mark.index)
        if opening and "unexpected" in (error.problem or ""):
            return opening
    for found in re.finditer(_QUOTED, text):
        if found[1] and "\n" in found[2] and text.count("\n", 0, found.end()) == number:
            return None if re.match(r" *($|[#,\]}\n])", text[found.end() :]) else found
    return None


def _line_without_colon(error: yaml.MarkedYAMLError, lines: list[str], number: int) -> int | None:
    """It is noticed at the next key, which may be many lines on."""
    if error.context_mark and "simple key" in (error.context or ""):
        line: int = error.context_mark.line
        return line if re.match(_NO_COLON, lines[line]) else None
    filled = [n for n in range(number) if lines[n].strip() and lines[n].strip()[0] != "#"]
    if not filled or not re.match(_NO_COLON, lines[last := filled[-1]]):
        return None
    # Below a key that has its value, or deeper than the next, it is a text that goes on.
    opens = len(filled) == 1 or lines[filled[-2]].partition(" #")[0].rstrip().endswith(":")
    return last if opens and _indent(lines[last]) <= _indent(lines[number]) else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, source: str) -> Problem:
    lines = text.split("\n")
    number = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if found := _unclosed_quote(error, text, number):
        line = text.count("\n", 0, found.start(1)) + 1
        return Problem(source, line, "", f"a quote opened here is not closed. Add the {found[1]}.")
    if (bare := _line_without_colon(error, lines, number)) is not None:
        key, _, rest = lines[bare].partition(" #")[0].strip().partition(" ")
        return Problem(source, bare + 1, dotted((key,)), add_colon(key, rest))
    # A key with no space after its colon is only noticed on a later line.
    for earlier in range(number, max(number - 3, -1), -1):
        if found := _TIGHT_COLON.match(lines[earlier]):
            return Problem(source, earlier + 1, dotted((found[1],)), _space_after_colon(found))
    if found := re.match(r"\s*([\w-]{1,40}): +([^\s{\[\"'].*:(?: .*)?)$", lines[number]):
        advice = f'a value with a colon in it needs quotes: {found[1]}: "{found[2][:60]}"'
        return Problem(source, number + 1, found[1], advice)
    if "nesting" in (error.problem or ""):  # The C parser looks ahead, and meets its own limit.
        return Problem(source, number + 1, "", TOO_DEEP)
    if error.context_mark and "flow" in (error.context or ""):
        message = "a bracket opened here is not closed, or a comma is missing inside it."
        return Problem(source, error.context_mark.line + 1, "", message)
    message = f"this is not valid YAML ({error.problem}). Check the indents, colons and quotes."
    return Problem(source, number + 1, "", message)


class _Composer:
    """Builds from the parser's events, so that each limit is met before its cost is paid."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.places: dict[Path, Origin] = {}
        self.problems: list[Problem] = []
        self.values = 0

    def document(self) -> Document:
        roots: list[dict[str, Any]] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                places = dict(self.places)
                if (root := self.value(event, ())) is None:
                    self.places = places
                    continue
                if roots:
                    raise self.refuse(event, (), "a second document starts here. Keep one a file.")
                if not isinstance(root, dict):
                    hint = " Put a space after each colon." if ":" in str(root) else ""
                    if str(root).startswith(("extends ", "name ")):
                        hint = " On this line, add a colon after the key."
                    raise self.refuse(event, (), f"rules are keys such as tableau.{hint}")
                roots.append(root)
        if not roots:
            raise RuleError([Problem(self.source, 1, "", "the file holds no rules.")])
        return Document(self.source, roots[0], self.places, tuple(self.problems))

    def refuse(self, event: Any, path: Path, message: str) -> RuleError:
        problem = Problem(self.source, event.start_mark.line + 1, dotted(path[:4]), message)
        return RuleError([*self.problems, problem])

    def admit(self, event: Any, path: Path) -> None:
        self.values += 1
        if event.anchor is not None:
            raise self.refuse(event, path, "anchors and aliases are not allowed. Use extends.")
        if event.tag is not None:
            raise self.refuse(event, path, "tags are not allowed. Put text with a ! in quotes.")
        if len(path) > limits.NESTING:
            raise self.refuse(event, path, TOO_DEEP)
        if self.values > limits.VALUES:
            raise self.refuse(event, (), f"the file has more than {limits.VALUES} values.")

    def value(self, event: Any, path: Path) -> Any:
        self.admit(event, path)
        self.places.setdefault(path, Origin(self.source, event.start_mark.line + 1))
        if isinstance(event, yaml.ScalarEvent):
            return event.value if event.style else self.unquoted(event, path)
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(path)
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if len(items) == limits.LIST_ENTRIES:
                raise self.refuse(event, path, TOO_LONG)
            items.append(self.value(event, (*path, len(items))))
        return items

    def unquoted(self, event: Any, path: Path) -> str | None:
        text: str = event.value
        below_its_key = self.places[path].line != event.start_mark.line + 1
        if below_its_key and (found := _TIGHT_COLON.match(text)):
            raise self.refuse(event, (*path, found[1]), _space_after_colon(found))
        if below_its_key:
            self.places[path] = self.places[path]._replace(value_line=event.start_mark.line + 1)
        if found := _CURLY_QUOTED.fullmatch(text):
            return found[1]
        return None if text in ("", "~", "null") else text

    def mapping(self, path: Path) -> dict[str, Any]:
        result: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            self.admit(event, path)
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refuse(event, path, "a key must be a word.")
            key, line = word(event.value), event.start_mark.line + 1  # type: ignore[union-attr]
            first = self.places.setdefault((*path, key), Origin(self.source, line))
            value = self.value(next(self.events), (*path, key))
            if key in result:
                message = f"this key is given twice, on lines {first.line} and {line}. Keep one."
                self.problems.append(Problem(self.source, line, dotted((*path, key)), message))
            result.setdefault(key, value)
        return result
