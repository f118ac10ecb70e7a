"""YAML bytes to a tree whose scalars are all text and whose nodes all know their place."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml
from yaml.reader import Reader, ReaderError

from worksheets.fields import QUOTE_HINT, Listing, Mapping, Text
from worksheets.problems import InputError, Place, Problems, refusal

MOST_BYTES = 500_000
MOST_NODES = 50_000
MOST_DEPTH = 20
MOST_CHARACTERS = 5_000

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_LINE_START = re.compile("^[ \xa0-]*(?:[a-z_-]++:\xa0+)?", re.MULTILINE)
_CURLY_QUOTED = re.compile("“[^“”]*”|‘[^‘’]*’")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = str.maketrans({"\t": " ", "\xad": None, "\u200b": None, "\ufeff": None})
Node = Text | Mapping | Listing


def read_tree(data: bytes, file: str, problems: Problems) -> Mapping:
    """Parse one spec. What still leaves a usable tree goes to `problems`; the rest is raised."""
    if len(data) > MOST_BYTES:
        message = f"the file is over {MOST_BYTES // 1000} kB"
        raise refusal(Place(file), message, "Check that it is a lesson's YAML file.")
    try:
        source = Reader(data).buffer[:-1].removeprefix("\ufeff")
    except ReaderError as error:
        raise _not_text(error, data, file) from None
    if source.startswith("{\\rtf"):
        hint = "In TextEdit choose Format > Make Plain Text, then save it again."
        raise refusal(Place(file, 1, 1), "the file is rich text (RTF), not plain text", hint)
    # Text pasted from a web page has no-break spaces where YAML needs plain ones.
    source = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), source)
    builder = _Builder(source, file, problems)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise builder.syntax_error(error) from None


def _not_text(error: ReaderError, data: bytes, file: str) -> InputError:
    place = Place(file, data.count(b"\n", 0, error.position) + 1, 1)
    if error.encoding == "unicode":
        message = f"the file holds the control character U+{error.character:04X}"
        return refusal(place, message, "Save it as plain text, in the UTF-8 encoding.")
    message = "the file's encoding is not UTF-8, so its accented letters cannot be read for certain"
    return refusal(place, message, "Save it again, choosing UTF-8 as the encoding.")


class _Anchored(NamedTuple):
    """A node that aliases can repeat, and what each repeat counts toward the limits."""

    node: Node
    nodes: int
    characters: int
    height: int


class _Builder:
    def __init__(self, source: str, file: str, problems: Problems) -> None:
        self._file, self._problems = file, problems
        self._lines = _LINE_END.split(source)
        self._events: Iterator[Any] = yaml.parse(source, yaml.CBaseLoader)
        self._anchors: dict[str, _Anchored] = {}
        self._unused: dict[str, Place] = {}
        self._nodes = self._characters = self._deepest = 0

    def _place(self, mark: Any) -> Place:
        return Place(self._file, mark.line + 1, mark.column + 1)

    def _line(self, mark: Any) -> str:
        return self._lines[min(mark.line, len(self._lines) - 1)]

    def document(self) -> Mapping:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        first = next(starts, None)
        root = self._node(first, 0) if first else None
        if not isinstance(root, Mapping):
            hint = "A spec is lines of `key: value`, starting with `format: 1`."
            raise refusal(Place(self._file, 1, 1), "this is not a lesson spec", hint)
        if (second := next(starts, None)) and getattr(second, "value", True):
            hint = "Remove the `---` line above this, or move the rest to its own file."
            raise refusal(self._place(second.start_mark), "a second document starts here", hint)
        for place in self._unused.values():
            self._problems.add(place, "text that starts with & is read as an anchor", QUOTE_HINT)
        return root

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event.start_mark)
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise refusal(place, "text that starts with * is read as a YAML alias", QUOTE_HINT)
            node, nodes, characters, height = self._anchors[event.anchor]
            self._count(nodes, characters, depth + height, place)
            self._unused.pop(event.anchor, None)
            return node
        nodes, characters, deepest = self._nodes, self._characters, self._deepest
        self._deepest = depth
        self._count(1, len(getattr(event, "value", "")), depth, place)
        if event.tag:
            self._problems.add(place, "text that starts with ! is read as a YAML tag", QUOTE_HINT)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Listing(self._node(child, depth + 1) for child in self._children())
        else:
            node = self._mapping(depth)
            node.inline = bool(event.flow_style)
            if node == {"": ""}:
                node = Text("?")  # how YAML reads a bare ? at the end of [...]
        node.place = place
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                node, self._nodes - nodes, self._characters - characters, self._deepest - depth
            )
            if isinstance(node, Text):
                self._unused[event.anchor] = place  # or "&more words" would lose its first word
        self._deepest = max(self._deepest, deepest)
        return node

    def _count(self, nodes: int, characters: int, depth: int, place: Place) -> None:
        self._nodes += nodes
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if self._characters > MOST_BYTES:
            message = f"the spec has over {MOST_BYTES:,} characters, counting each use of an alias"
            raise refusal(place, message, "Shorten it.")
        if self._nodes > MOST_NODES:
            message = f"the spec has over {MOST_NODES:,} values, counting each use of an alias"
            raise refusal(place, message, "Shorten it.")
        if depth > MOST_DEPTH:
            message = f"the spec is nested over {MOST_DEPTH} levels deep"
            raise refusal(place, message, "Check the brackets and indentation.")

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> Mapping:
        mapping, lines = Mapping(), dict[str, int]()
        for event in self._children():
            key, value = self._node(event, depth + 1), self._node(next(self._events), depth + 1)
            if not isinstance(key, Text):
                raise refusal(key.place, "text that starts with { or [ is read as YAML", QUOTE_HINT)
            folded = Text.at(key.casefold(), key.place)
            if folded in mapping:
                hint = f"It is also on line {lines[folded]}. Keep one of them."
                self._problems.add(key.place, f"the key '{key}' is repeated", hint)
            else:
                mapping[folded], lines[folded] = value, key.place.line
        return mapping

    def _scalar(self, event: Any, place: Place) -> Text:
        value = unicodedata.normalize("NFC", event.value).translate(_INVISIBLE).strip()
        if event.tag:
            value = event.tag + value
        if not event.style:
            end = event.end_mark.column
            after = self._line(event.end_mark)[end : end + 3]
            if re.match(r" #\d" if " " not in value else r" #[^\s#]", after):
                hint = f"{QUOTE_HINT} For a comment, put a space after the #."
                self._problems.add(place, "everything from the # on is read as a comment", hint)
            if _CURLY_QUOTED.fullmatch(value):
                value = value[1:-1].strip()
        if found := _CONTROL.search(value):
            message = f"this holds the control character U+{ord(found[0]):04X}"
            self._problems.add(place, message, "Remove it. In double quotes, write \\\\ for \\.")
            value = _CONTROL.sub("", value)
        if len(value) > MOST_CHARACTERS:
            message = f"this text is over {MOST_CHARACTERS:,} characters long"
            raise refusal(place, message, "Split it into a list of paragraphs.")
        return Text(value)

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        """Name the likely cause from what the author typed on the line."""
        mark = error.problem_mark
        assert mark is not None
        line = self._line(mark)
        value = re.sub(r"^[\s-]*(\w+:\s+)?", "", line)
        if "\t" in line:
            hint = "There is a tab on this line. Use spaces instead."
        elif "\xa0" in line:
            hint = "There is a no-break space on this line. Retype its spaces."
        elif re.search(r"[\[,] ?\? ?[,\]]", line):
            hint = 'A bare ? means something else in YAML. For a missing value, write - or "?".'
        elif value.startswith(("“", "‘", "„")):
            hint = f"Curly quotes do not quote text in YAML. {QUOTE_HINT}"
        elif value.startswith(tuple("*!&%@`")):
            hint = f"Text cannot start with {value[0]} unless it is quoted. {QUOTE_HINT}"
        elif re.match(r"\{\w+[}(]", value):
            hint = f"Text cannot start with a placeholder unless it is quoted. {QUOTE_HINT}"
        elif re.search(r"\{\w+[}(]", value.partition("{")[2]):
            hint = f"A placeholder inside {{...}} must be in quoted text. {QUOTE_HINT}"
        elif ": " in value and not value.startswith(("{", "[")):
            hint = f"A colon and a space start a new key. {QUOTE_HINT}"
        else:
            start = (error.context_mark or mark).line + 1
            hint = f"Check the indentation, brackets and quotes from line {start} to here."
        return refusal(self._place(mark), f"this is not valid YAML: {error.problem}", hint)
