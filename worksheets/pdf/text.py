"""Measuring, wrapping and drawing text."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, starmap
from typing import Any

from worksheets.blocks import BOLD_OFF, BOLD_ON
from worksheets.pdf.fonts import font, runs, simple_widths
from worksheets.typefaces import Face

_EMPHASIS = re.compile(f"([{BOLD_ON}{BOLD_OFF}])")
_PLAIN = re.compile("[ -~\xa1-\xff]*")  # one face draws it, as it stands
_CLUSTER = re.compile(r"(?s).[\u0300-\u036f\u0e31\u0e33-\u0e3a\u0e47-\u0e4e\u093a-\u094f]*")


def _styled(text: str, face: Face) -> list[tuple[str, Face]]:
    """`text` split where bold type starts or stops."""
    first, *rest = _EMPHASIS.split(text)
    pieces = [(first, face)] if first else []
    for at in range(0, len(rest), 2):
        if rest[at + 1]:
            pieces.append((rest[at + 1], "bold" if rest[at] == BOLD_ON else face))
    return pieces


@lru_cache(maxsize=1 << 15)
def width_of(text: str, face: Face = "regular") -> float:
    """The width of one line at a type size of 1."""
    if BOLD_ON in text or BOLD_OFF in text:
        return sum(starmap(width_of, _styled(text, face)))
    try:
        return sum(map(simple_widths(face).__getitem__, text)) / 1000
    except KeyError:
        return sum([run.width for run in runs(text, face)])


def _leaves_bold_on(text: str) -> bool:
    return text.rfind(BOLD_ON) > text.rfind(BOLD_OFF)


@lru_cache(maxsize=1 << 13)
def wrap(text: str, room: float, face: Face = "regular") -> tuple[str, ...]:
    """Break `text` into lines of at most `room` at a type size of 1. Nothing is ever cut off."""
    room += 1e-6
    lines: list[str] = []
    in_bold = False
    for paragraph in text.split("\n"):
        line, used = BOLD_ON * in_bold, 0.0
        if len(paragraph) < 4 * room and width_of(line + paragraph, face) <= room:
            lines.append(line + paragraph)
            in_bold = _leaves_bold_on(lines[-1])
            continue
        for space, piece in _pieces(paragraph, room, face):
            current: Face = "bold" if in_bold else face
            needed = width_of(space + piece, current)
            if used and used + needed > room:
                lines.append(line)
                line, used = BOLD_ON * in_bold + piece, width_of(piece, current)
            else:
                line, used = line + space + piece, used + needed
            in_bold = _leaves_bold_on(BOLD_ON * in_bold + piece)
        lines.append(line)
    return tuple(lines)


def _pieces(paragraph: str, room: float, face: Face) -> Iterator[tuple[str, str]]:
    """Each word with the space before it. A word wider than the line comes letter by letter."""
    for index, word in enumerate(paragraph.split(" ")):
        pieces = [word] if width_of(word, face) <= room else _CLUSTER.findall(word)
        for place, piece in enumerate(pieces):
            yield " " if index and not place else "", piece


def unicode_string(text: str) -> str:
    """`text` as a PDF string. In hexadecimal it cannot be taken for PDF syntax."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


class Pen:
    """Draws text for one PDF file, whose embedded fonts gain each character drawn."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._shown = lru_cache(maxsize=1 << 13)(self._show)
        self._selected = cache(self._select)

    def line(self, text: str, x: float, y: float, size: float, face: Face = "regular") -> str:
        """Operators for one line whose baseline starts at (x, y)."""
        return f"BT {x:.1f} {y:.1f} Td {self._shown(text, size, face)}ET\n" if text else ""

    def centered(self, text: str, x: float, y: float, size: float, face: Face = "regular") -> str:
        return self.line(text, x - width_of(text, face) * size / 2, y, size, face)

    def right(self, text: str, x: float, y: float, size: float, face: Face = "regular") -> str:
        return self.line(text, x - width_of(text, face) * size, y, size, face)

    def _show(self, text: str, size: float, face: Face) -> str:
        if _PLAIN.fullmatch(text):
            return self._characters(text, face, size)
        operators, start, advance = [], 0.0, 0.0
        for run in chain.from_iterable(starmap(runs, _styled(text, face))):
            if run.glyphs:
                operators.append(f"/Span<</ActualText{unicode_string(run.text)}>>BDC ")
                x, y = start - advance, 0.0
                for glyph in run.glyphs:
                    move = f"{(glyph.x - x) * size:.2f} {(glyph.y - y) * size:.2f} Td "
                    operators.append(move + self._characters(glyph.character, run.face, size))
                    x, y = glyph.x, glyph.y
                operators.append(f"EMC {(run.width - x) * size:.2f} {-y * size:.2f} Td ")
                start = advance + run.width
            else:
                operators.append(self._characters(run.text, run.face, size))
            advance += run.width
        return "".join(operators)

    def _select(self, face: Face, subset: int, size: float) -> str:
        return f"{font(face).getSubsetInternalName(subset, self._document)} {size:g} Tf"

    def _characters(self, text: str, face: Face, size: float) -> str:
        if text.isascii():  # reportlab puts ASCII in the first subset, under its own codes
            return f"{self._selected(face, 0, size)}<{text.encode().hex()}>Tj "
        subsets = font(face).splitString(text, self._document)
        return "".join(
            [f"{self._selected(face, n, size)}<{codes.hex()}>Tj " for n, codes in subsets]
        )
