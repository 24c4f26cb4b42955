"""The text of a rule file, in which single keys are set and taken out."""

import re
from functools import reduce
from typing import Any, NamedTuple

import yaml

import patiencekit as pk
from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.workshop.form.rules import Path
from patiencekit.frontends.service.workshop.form.writing import spelling

_COMMENT = re.compile(r"(?<!\S)#.*")


class _Entry(NamedTuple):
    holder: yaml.CollectionNode
    key: yaml.Node | None
    """None in a list."""
    node: yaml.Node


class RuleText:
    def __init__(self, text: str) -> None:
        self._take(pk.tidy_rules(text).strip("\n") + "\n")

    def has_list(self, path: Path) -> bool:
        return isinstance(self._node(path), yaml.SequenceNode)

    def is_empty(self, path: Path) -> bool:
        node = self._node(path)
        return isinstance(node, yaml.MappingNode) and not node.value

    def has_comment(self, path: Path) -> bool:
        """Whether one stands beside the key's value."""
        node = self._node(path)
        return node is not None and self._rest_of_line(self._end(node)).lstrip().startswith("#")

    def set(self, path: Path, value: Any) -> None:
        found = self._entries(path)
        node, rest = found[-1].node if found else self._root, path[len(found) :]
        value = spelling.shortest(path[-1], value)
        value = reduce(lambda inner, key: {key: inner}, reversed(rest), value)
        # The mapping that is written into: the one at the path, or else the one that holds it.
        adds = bool(rest) and isinstance(node, yaml.MappingNode) and bool(node.value or not found)
        around = found if adds else found[:-1]
        nests = spelling.needs_block(value[rest[0]] if adds else value)
        if nests and around and self._unfold(around[-1]):
            self.set(path, reduce(lambda inner, key: inner[key], rest, value))
        elif adds:
            self._add(node, str(rest[0]), value[rest[0]])
        else:
            self._replace(found[-1], value)

    def remove(self, path: Path) -> None:
        """The comments among its lines stay. A mapping that loses its last key is left as `{}`."""
        found = self._entries(path)
        if len(found) < len(path):
            return
        holder, key, node = found[-1]
        assert key is not None
        start, end = key.start_mark.index, self._end(node)
        keys = [pair[0] for pair in holder.value]
        following = keys[keys.index(key) + 1 :]
        if len(keys) == 1 and len(found) > 1:
            self._replace(found[-2], {})
        elif holder.flow_style and following:
            self._splice(start, self.text.index(",", end) + 1 + (self.text[end + 1] == " "), "")
        elif holder.flow_style:
            self._splice(self._end(holder.value[-2][1]), end, "")
        else:
            end += len(self._rest_of_line(end))
            line, indent = start - key.start_mark.column, " " * key.start_mark.column
            comments = "".join(f"{indent}{c}\n" for c in _COMMENT.findall(self.text[start:end]))
            if self.text[line:start].strip():  # It shares its line with the dash of a list.
                after = self.text[end + 1 :]
                self._take(self.text[:start] + (comments + after).lstrip(" "))
            else:
                self._splice(line, end + 1, comments)

    def _take(self, text: str) -> None:
        try:
            # An alias can make a mapping hold itself, and rule files have none.
            is_plain = "*" not in text or yaml.AliasToken not in map(type, yaml.scan(text))
            documents = yaml.compose_all(text, yaml.BaseLoader) if is_plain else ()
            root = next((document for document in documents if document.value != ""), None)
        except (yaml.YAMLError, RecursionError):
            root = None
        if not isinstance(root, yaml.MappingNode):
            raise Refusal("bad-rules", "the form can change only a file that is plain, sound YAML")
        self.text, self._root = text, root

    def _splice(self, start: int, end: int, written: str) -> None:
        self._take(self.text[:start] + written + self.text[end:])

    def _entries(self, path: Path) -> list[_Entry]:
        """Those along a path, as far as it is written."""
        found: list[_Entry] = []
        node: yaml.Node = self._root
        for step in path:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                found.append(_Entry(node, None, node.value[step]))
            elif entry := _entry(node, str(step)):
                found.append(entry)
            else:
                break
            node = found[-1].node
        return found

    def _node(self, path: Path) -> yaml.Node | None:
        found = self._entries(path)
        return found[-1].node if len(found) == len(path) else None

    def _end(self, node: yaml.Node) -> int:
        """Just past its last character. A block's own mark lies past the comments that follow."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return len(self.text[: node.end_mark.index].rstrip())

    def _rest_of_line(self, index: int) -> str:
        return self.text[index : self.text.index("\n", index)]

    @property
    def _step(self) -> int:
        """How far the file indents."""
        indents = re.findall(r"(?m)^( *)[\w-]+:(?: +#.*)?\n( +)[\w-]+:", self.text)
        return next((len(inner) - len(own) for own, inner in indents if inner > own), 2)

    def _add(self, mapping: yaml.Node, key: str, value: Any) -> None:
        assert isinstance(mapping, yaml.MappingNode)
        if mapping.flow_style:
            at = self._end(mapping.value[-1][1]) if mapping.value else mapping.end_mark.index - 1
            self._splice(at, at, f"{', ' * bool(mapping.value)}{key}: {spelling.inline(value)}")
            return
        at, indent = self._end(mapping), mapping.value[0][0].start_mark.column
        at += len(self._rest_of_line(at))
        written = spelling.after_colon(value, indent, self._step)
        self._splice(at, at, f"\n{' ' * indent}{key}:{written}")

    def _replace(self, entry: _Entry, value: Any) -> None:
        holder, key, node = entry
        start, end = node.start_mark.index, self._end(node)
        is_one_line = key is None or (key.start_mark.line == node.end_mark.line and start < end)
        if key is None or holder.flow_style or (is_one_line and not spelling.needs_block(value)):
            colon = "" if start < end or self.text[end - 1] == ":" else ":"
            self._splice(
                min(start, end), end, colon + " " * (start >= end) + spelling.inline(value)
            )
        else:
            self._set_below(
                key, end, spelling.after_colon(value, key.start_mark.column, self._step)
            )

    def _set_below(self, key: yaml.Node, end: int, written: str) -> None:
        """Write all that follows a key's colon anew. Its comments go to the key's own line."""
        start = self.text.index(":", key.end_mark.index) + 1
        end += len(self._rest_of_line(end))
        comments = "".join(f"  {found}" for found in _COMMENT.findall(self.text[start:end]))
        first, newline, rest = written.partition("\n")
        self._splice(start, end, first + comments + newline + rest)

    def _unfold(self, entry: _Entry) -> bool:
        """Turn a flow mapping into a block, if it is one and can be, to take a mapping in."""
        holder, key, node = entry
        start, end = node.start_mark.index, node.end_mark.index
        is_flow = isinstance(node, yaml.MappingNode) and node.flow_style
        if not is_flow or holder.flow_style or _COMMENT.search(self.text[start:end]):
            return False
        indent = node.start_mark.column if key is None else key.start_mark.column + self._step
        lines = [
            f"{self._source(name)}: {self._source(value)}".rstrip() for name, value in node.value
        ]
        written = f"\n{' ' * indent}".join(lines)
        if key is None:
            self._splice(start, end, written)
        else:
            self._set_below(key, end, f"\n{' ' * indent}{written}")
        return True

    def _source(self, node: yaml.Node) -> str:
        return re.sub(r"\s*\n\s*", " ", self.text[node.start_mark.index : node.end_mark.index])


def _entry(mapping: yaml.Node, key: str) -> _Entry | None:
    # A rule file may name piles and redeals in the plural, and refuses both spellings together.
    spellings = (key, f"{key}s", f"{key}x")
    for name, node in mapping.value if isinstance(mapping, yaml.MappingNode) else ():
        if isinstance(name, yaml.ScalarNode) and pk.word(name.value) in spellings:
            assert isinstance(mapping, yaml.MappingNode)
            return _Entry(mapping, name, node)
    return None
