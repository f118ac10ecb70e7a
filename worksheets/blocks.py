"""What a page is made of. Blocks carry content and role; `worksheets.pdf` gives them a look.

Blocks are values: equal blocks are laid out once, however many sheets hold them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

# Control characters are refused in every input, so no user's text can switch these on.
BOLD_ON, BOLD_OFF = "\x01", "\x02"
NO_BREAK_SPACE = "\xa0"


def bold(text: str) -> str:
    """`text` in bold type, for use inside any block's text."""
    return f"{BOLD_ON}{text}{BOLD_OFF}"


def plain(text: str) -> str:
    """`text` without its typography, for consoles, spreadsheets and metadata."""
    return text.replace(BOLD_ON, "").replace(BOLD_OFF, "").replace(NO_BREAK_SPACE, " ")


class _Value(Struct, frozen=True, cache_hash=True):
    """As a frozen dataclass, but several times as quick to define, make and hash."""


class Heading(_Value, frozen=True):
    text: str
    level: Literal[1, 2, 3] = 2
    aside: str = ""  # set small at the right margin


class Paragraph(_Value, frozen=True):
    text: str
    style: Literal["body", "subtitle", "answer", "code"] = "body"
    introduces: bool = False  # stays on the page of what follows


class Items(_Value, frozen=True):
    entries: tuple[str, ...]
    marker: Literal["bullet", "tick", "number", "letter"] = "bullet"


class Blank(NamedTuple):
    """A short answer line with its caption. `length` is in handwritten characters."""

    caption: str
    length: int


class Numbered(_Value, frozen=True):
    """Text hanging from a question number, with any blanks set at its end."""

    number: str
    text: str
    blanks: tuple[Blank, ...] = ()


class Lines(_Value, frozen=True):
    """Ruled writing space, which takes up to `extra` more lines from a page's spare room."""

    count: int
    extra: int = 0


class Table(_Value, frozen=True):
    """Rows headed by their first cell. An empty cell in a `fill_in` table has room for a pencil.

    A table too wide for its place gives way to `narrower`, or else continues in bands that each
    repeat the first column. `align` has a letter (l or c) for each column; the last one repeats.
    """

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    align: str = "c"
    style: Literal["data", "fill_in", "prose", "dense"] = "data"
    shaded: frozenset[tuple[int, int]] = frozenset()  # (row, column)
    narrower: "Table | None" = None


class Axis(NamedTuple):
    name: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...]  # a gridline each, numbered where the text is not empty


Shape = Literal["circle", "square", "triangle", "diamond", "cross", "star", "ring"]
CLASS_SHAPES: tuple[Shape, ...] = ("circle", "square", "triangle", "diamond", "cross")


class Mark(NamedTuple):
    x: float
    y: float
    shape: Shape
    text: str = ""


class Stroke(NamedTuple):
    points: tuple[tuple[float, float], ...]
    dashed: bool = False


class LegendEntry(NamedTuple):
    text: str
    shape: Shape | None = None
    region: int | None = None


class Plot(_Value, frozen=True):
    """A scatter plot or line chart; a number line when there is no y axis.

    `regions` is a raster over the axes, bottom row first: a signed byte for each cell, holding a
    class's number or -1 for undecided.
    """

    description: str
    x: Axis
    y: Axis | None
    marks: tuple[Mark, ...]
    legend: tuple[LegendEntry, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    regions: tuple[bytes, ...] = ()
    aspect: float = 1.0  # height over width
    size: Literal["small", "medium", "large"] = "medium"
    caption: str = ""


class MapCell(NamedTuple):
    text: str
    tone: Literal["plain", "shaded", "dark"]


class AnswerMap(_Value, frozen=True):
    """A cell for every grid point. `rows` runs bottom up, each a byte per cell into `palette`."""

    description: str
    x: Axis
    y: Axis | None
    rows: tuple[bytes, ...]
    palette: tuple[MapCell, ...]
    size: Literal["small", "large"] = "large"
    caption: str = ""


class Panel(_Value, frozen=True):
    """A framed box."""

    blocks: "tuple[Block, ...]"


class Beside(_Value, frozen=True):
    """Blocks side by side, on as many rows as their widths need."""

    blocks: "tuple[Block, ...]"


class Together(_Value, frozen=True):
    """Blocks that share a page if any page can hold them. `name` is for overflow messages."""

    blocks: "tuple[Block, ...]"
    name: str = ""


class NameLine(_Value, frozen=True):
    """The top of a student's sheet. Its height does not depend on the name."""

    name_caption: str
    name: str
    date_caption: str
    code: str


class PageBreak(_Value, frozen=True):
    pass


Block = (
    Heading
    | Paragraph
    | Items
    | Numbered
    | Lines
    | Table
    | Plot
    | AnswerMap
    | Panel
    | Beside
    | Together
    | NameLine
    | PageBreak
)


class Shared(Struct, eq=False):
    """A run of blocks that many sheets hold, as this one object. A file stores its drawing once."""

    blocks: tuple[Block, ...]


class Furniture(NamedTuple):
    """What every page of a sheet carries. `page_number` has {page} and {pages} in it."""

    footer: str
    page_number: str
    header: tuple[str, str] = ("", "")  # left and right, from the second page on
    blank_page: str = ""
    name_line: bool = False  # whether a line to write on follows the header's left side


class Sheet(NamedTuple):
    """Pages that are numbered together: one student's copy, or a teacher's document."""

    blocks: Sequence[Block | Shared]
    furniture: Furniture
    language: str
    theme: str = "standard"
    bookmark: str = ""
    page_limit: int | None = None
