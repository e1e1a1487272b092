"""YAML that people type: read within limits, and with the line of every value kept for errors."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from tutor.core.errors import InputError
from tutor.core.files.text_files import decode, read_file, unfenced
from tutor.core.files.yaml_slips import refuse_control_characters, slip_in, stray_tabs
from tutor.core.near_misses import CLOSE, nearest

MAX_BYTES = 200_000
MAX_DEPTH = 20
MAX_VALUES = 20_000
"""Counted with every alias expanded, as is the length of all text."""

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAB_WIDTHS = (2, 4, 8, 6)
"""Among lines that are indented with spaces, a tab has the first width that gives YAML."""
_FLAGS = {"true": True, "yes": True, "ja": True, "false": False, "no": False, "nein": False}
_EMPTY = ("", "~", "null", "Null", "NULL")


@dataclass(frozen=True, slots=True)
class Node:
    """A value, and where it stands. Scalars stay text until the reader says what it expects."""

    value: "dict[str, Node] | list[Node] | str | None"
    line: int
    key: str = "-"
    is_wrapped: bool = False
    """Whether it is plain text that runs over several lines."""
    has_stray_tab: bool = False
    """Whether its key is indented with a tab among spaces, and so at a depth that we guess."""

    def error(self, problem: str, **facts: object) -> InputError:
        if self.has_stray_tab and problem in ("expected-mapping", "expected-text"):
            problem = "mixed-tabs"  # The key means something else at the depth that was meant.
        return InputError(problem, line=self.line, key=self.key, **facts)

    def fields(self, known: Collection[str] | None = None) -> dict[str, "Node"]:
        """A mapping, without its empty values. Any key but the `known` ones is an error."""
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.error("expected-mapping")
        fields: dict[str, Node] = {}
        for written, node in self.value.items():
            key = written if known is None or written in known else written.lower()
            if known is not None and key not in known:
                if ":" in key:
                    raise InputError("tight-colon", line=node.line, key=key.partition(":")[0][:40])
                hint = suggestion(key, known)
                is_misplaced = node.has_stray_tab and not nearest(key, known, CLOSE)
                raise node.error("mixed-tabs" if is_misplaced else "unknown-key", **hint)
            if key in fields:
                raise node.error("doubled-key")
            if node.value is not None:
                fields[key] = node
        return fields

    def get(self, key: str) -> "Node | None":
        """A mapping's value, however its key was capitalised."""
        return next((node for name, node in self.fields().items() if name.lower() == key), None)

    def required(self, key: str) -> "Node":
        if node := self.get(key):
            return node
        raise self.error("missing-key", missing=key)

    def items(self, most: int = MAX_VALUES) -> list["Node"]:
        """A list. A lone value counts as a list of one."""
        items = self.value if isinstance(self.value, list) else [] if self.value is None else [self]
        if len(items) > most:
            raise self.error("too-many", most=most)
        return items

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected-text")
        return self.value.strip()

    def is_integer(self) -> bool:
        return isinstance(self.value, str) and bool(re.fullmatch(r"[-+−–]?[0-9]+", self.text()))

    def integer(self, lowest: int, highest: int) -> int:
        if self.is_integer() and len(self.text()) < 30:
            number = int(re.sub("[−–]", "-", self.text()))
            if lowest <= number <= highest:
                return number
        raise self.error("expected-number", lowest=lowest, highest=highest)

    def is_flag(self) -> bool:
        return isinstance(self.value, str) and self.text().lower() in _FLAGS

    def flag(self) -> bool:
        if not self.is_flag():
            raise self.error("expected-flag")
        return _FLAGS[self.text().lower()]

    def one_of(self, options: Collection[str]) -> str:
        word = self.text().lower()
        if word not in options:
            raise self.error("expected-one-of", found=word[:40], **suggestion(word, options))
        return word


def suggestion(word: str, known: Collection[str]) -> dict[str, object]:
    """Facts for a message about an unknown word: the `nearest` known one if any, and all."""
    return {"nearest": nearest(word, known), "known": ", ".join(known)}


def read_document(content: bytes | str) -> Node:
    text = unfenced(decode(content, MAX_BYTES))
    refuse_control_characters(text)
    tabbed, lines_at_fault = stray_tabs(text), []
    # YAML forbids tabs as indentation, but editors insert them.
    for width in _TAB_WIDTHS if tabbed else _TAB_WIDTHS[:1]:
        try:
            return _Builder(yaml.parse(text.expandtabs(width), Loader=_Loader), tabbed).document()
        except yaml.MarkedYAMLError as error:
            lines_at_fault.append(_line_of(error))
    # The width that got furthest is the author's, and what stopped it is the real slip.
    raise slip_in(text, max(lines_at_fault))


def document_in(file: Path) -> Node:
    return read_document(read_file(file, MAX_BYTES))


def _line_of(error: yaml.MarkedYAMLError) -> int:
    mark = error.context_mark or error.problem_mark
    if error.problem_mark and "block" in (error.context or ""):
        mark = error.problem_mark
    return mark.line + 1 if mark else 1


def write_document(content: object, *, for_people: bool = True) -> str:
    """libyaml is several times as fast, but escapes an emoji."""
    dumper = yaml.SafeDumper if for_people else getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text: str = yaml.dump(
        content, Dumper=dumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    return text


class _Builder:
    """Builds nodes from the parser's events, so that it can stop as soon as a limit is passed."""

    def __init__(self, events: Iterator[yaml.Event], tabbed: Collection[int]) -> None:
        self.events, self.tabbed = events, tabbed
        self.values = self.letters = 0
        self.anchors: dict[str | None, tuple[Node, int, int]] = {}

    def document(self) -> Node:
        roots = (self.node(e, "-", 0) for e in self.events if isinstance(e, yaml.NodeEvent))
        filled = (root for root in roots if root.value is not None)
        root = next(filled, None)
        if root is None:
            raise InputError("empty")
        if second := next(filled, None):
            raise second.error("two-documents")
        return root

    def node(self, event: yaml.NodeEvent, key: str, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        values_before, letters_before = self.values, self.letters
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError("not-yaml", line=line)
            node, values, letters = self.anchors[event.anchor]
        else:
            values, letters = 1, len(event.value) if isinstance(event, yaml.ScalarEvent) else 0
        self.values += values
        self.letters += letters
        if self.letters > MAX_BYTES:
            raise InputError("too-much-text", line=line, kilobytes=MAX_BYTES // 1000)
        if depth > MAX_DEPTH or self.values > MAX_VALUES:
            raise InputError("too-complex", line=line, depth=MAX_DEPTH, values=MAX_VALUES)
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _EMPTY else event.value
            goes_on = event.end_mark is not None and event.end_mark.line >= line
            node = Node(value, line, key, is_wrapped=goes_on and not event.style)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self.node(item, key, depth + 1) for item in self.children()], line, key)
        elif isinstance(event, yaml.MappingStartEvent):
            node = Node(self.mapping(key, depth + 1), line, key)
        if not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (
                node,
                self.values - values_before,
                self.letters - letters_before,
            )
        return node

    def children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield event

    def mapping(self, parent: str, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        children = self.children()
        for event in children:
            name = self.node(event, parent, depth)
            key = name.text()
            if key in entries:
                raise InputError("doubled-key", line=name.line, key=key[:40])
            value = self.node(next(children), key[:40], depth)
            entries[key] = replace(value, line=name.line, has_stray_tab=name.line in self.tabbed)
        return entries
