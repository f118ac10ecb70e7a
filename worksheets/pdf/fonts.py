"""The typefaces, which characters each one draws, and shaping for the scripts that need it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from worksheets.typefaces import Face, font_file

# reportlab addresses glyphs by character, so a shaped glyph borrows a private-use code.
_PRIVATE = range(0xE000, 0xF900)
_LATIN_1 = re.compile("[ -~\xa0-\xff]*")
_JOINERS = "\u200c\u200d"
_RIGHT_TO_LEFT = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_SHAPED = re.compile(
    # Pages run left to right; a stretch of right-to-left words is set as one unit within them.
    f"([{_RIGHT_TO_LEFT}](?:[{_RIGHT_TO_LEFT}{_JOINERS} \xa0'’.-]*[{_RIGHT_TO_LEFT}])?"
    f"|[\u0900-\u097f][\u0900-\u097f{_JOINERS}]*|[\u0e00-\u0e7f]+|.[\u0300-\u036f{_JOINERS}]+)"
)


class Glyph(NamedTuple):
    character: str
    x: float
    y: float


class Run(NamedTuple):
    """Text in one face. Lengths are for a type size of 1. Shaped text has placed `glyphs`."""

    face: Face
    text: str
    width: float
    glyphs: tuple[Glyph, ...] = ()


@cache
def font(face: Face) -> Any:
    """The reportlab font, parsed when first needed."""
    return TTFont(face, BytesIO(font_file(face)), asciiReadable=True)


@cache
def _face_for(character: str, wanted: Face) -> Face | None:
    code = ord(character)
    if character in _JOINERS:
        return "bold" if wanted == "bold" else "regular"
    if code < 32 or code in _PRIVATE or code > 0xFFFF:
        return None
    faces: tuple[Face, ...] = (wanted, "regular", "cjk")
    return next((face for face in faces if font(face).face.charToGlyph.get(code)), None)


def unprintable(text: str) -> str:
    """The characters of `text` that no bundled font can draw."""
    return "".join(c for c in dict.fromkeys(text) if c != "\n" and not _face_for(c, "regular"))


@cache
def simple_widths(face: Face) -> dict[str, float]:
    """The Latin-1 characters' widths, in thousandths. They need no shaping and no fallback."""
    widths = font(face).face.charWidths
    return {
        c: widths[32 if c == "\xa0" else ord(c)]
        for c in map(chr, range(256))
        if _LATIN_1.fullmatch(c) and ord(c) in widths
    }


@lru_cache(maxsize=1 << 14)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """`text` split by the face that draws it, in left-to-right order."""
    if _LATIN_1.fullmatch(text):
        return (_unshaped(text.replace("\xa0", " "), face),) if text else ()
    return tuple(_mixed_runs(text, face))


def _mixed_runs(text: str, wanted: Face) -> Iterator[Run]:
    for index, piece in enumerate(_SHAPED.split(text)):
        for face, characters in groupby(piece, lambda character: _face_for(character, wanted)):
            part = "".join(characters)
            if face is None:
                raise ValueError(f"no font draws {part!r}; check with unprintable()")
            yield (_shaped if index % 2 and face != "cjk" else _unshaped)(part, face)


def _unshaped(text: str, face: Face) -> Run:
    widths = font(face).face.charWidths
    return Run(face, text, sum(map(widths.__getitem__, map(ord, text))) / 1000)


@cache
def _shaper(face: Face) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(font_file(face)))


def _shaped(text: str, face: Face) -> Run:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_shaper(face), buffer)
    tables, glyphs, pen = font(face).face, [], 0.0
    em = tables.unitsPerEm
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        code = _PRIVATE[info.codepoint]
        tables.charToGlyph[code] = info.codepoint
        tables.charWidths[code] = tables.hmetrics[info.codepoint][0] * 1000 / em
        glyphs.append(Glyph(chr(code), pen + position.x_offset / em, position.y_offset / em))
        pen += position.x_advance / em
    return Run(face, text, pen, tuple(glyphs))
