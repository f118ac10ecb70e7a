"""Laying out tables."""

from functools import cache, lru_cache, partial
from itertools import accumulate, chain, groupby, repeat
from math import ceil
from operator import getitem, itemgetter, sub
from typing import Any

from msgspec.structs import replace

from worksheets.blocks import BOLD_ON, Table
from worksheets.memo import Memo
from worksheets.pdf.boxes import (
    CONTENT,
    RULE,
    SHADE,
    Box,
    Frame,
    content,
    decoration,
    element,
    path,
    rectangle,
    stack,
)
from worksheets.pdf.text import Pen, width_of, wrap
from worksheets.pdf.theme import Theme
from worksheets.typefaces import Face

_COLUMN_HEADER = "TH/A<</O/Table/Scope/Column>>"
_ROW_HEADER = "TH/A<</O/Table/Scope/Row>>"
_LONGEST_WORD = 13.0  # in type sizes; a longer one is broken
_LINES_UNBROKEN = 22  # a table up to this many lines tall stays on one page


@lru_cache(maxsize=1 << 15)
def _extent(text: str, face: Face) -> tuple[float, float]:
    """The least width that breaks no word, and the width that breaks no line."""
    word_face: Face = "bold" if BOLD_ON in text else face
    word = max([width_of(word, word_face) for word in text.replace("\n", " ").split(" ")])
    line = max([width_of(line, face) for line in text.split("\n")])
    return min(word, line, _LONGEST_WORD), line


class _Style:
    """The measurements of one style of table, and the widths that its cells need."""

    def __init__(self, theme: Theme, name: str) -> None:
        self.theme, self.name = theme, name
        self.size = theme.dense if name == "dense" else theme.body
        self.side = self.size * (0.24 if name == "dense" else 0.5)
        self.top = theme.cell_padding * {"prose": 1.7, "dense": 0.6}.get(name, 1)
        self.first_face: Face = "regular" if name == "dense" else "bold"
        self._needs = {face: Memo(partial(self._need, face)) for face in ("regular", "bold")}
        self._row_needs = Memo(self._needs_of_row)
        self.needs = lru_cache(maxsize=8)(self._needs_of_table)

    def _need(self, face: Any, text: str) -> tuple[int, int]:
        word, line = (ceil(width * self.size + 2 * self.side) for width in _extent(text, face))
        least = ceil(3.6 * self.theme.handwriting) if self.name == "fill_in" and not text else word
        return least, max(least, line)

    def _needs_of_row(self, cells: tuple[str, ...]) -> tuple[int, ...]:
        rest = map(self._needs["regular"].__getitem__, cells[1:])
        least, ideal = self._needs[self.first_face][cells[0]]
        if self.name == "dense":  # one long name must not squeeze every column of a marking grid
            ideal = min(ideal, ceil(_LONGEST_WORD * self.size + 2 * self.side))
        return tuple(chain((least, ideal), *rest))

    def cramps_writing(self, table: Table, widths: tuple[float, ...]) -> bool:
        """Whether some blank cell is too narrow for what a worked cell in its row holds."""
        for cells in table.rows if self.name == "fill_in" and self.theme.blank_cell else ():
            worked = max(self._row_needs[cells][3::2], default=0) * self.theme.blank_cell
            if any(width < worked for text, width in zip(cells, widths, strict=True) if not text):
                return True
        return False

    def _needs_of_table(self, table: Table) -> tuple[int, ...]:
        """For each column in turn: the least width that will do, then the width that is ideal."""
        rows = [*map(self._row_needs.__getitem__, table.rows)]
        head = chain(*map(self._needs["bold"].__getitem__, table.head)) if table.head else rows[0]
        return tuple(map(max, head, *rows))


class _Column:
    """One column at its place in a table. Each text is wrapped and drawn in it only once."""

    def __init__(self, pen: Pen, style: _Style, x: float, width: float, align: str, face: Face):
        self._pen, self._style, self._face = pen, style, face
        self._x, self._width, self._align = x, width, align
        self.line_counts = Memo[str, int](lambda text: len(self._lines(text)))

    def _lines(self, text: str) -> tuple[str, ...]:
        return wrap(text, (self._width - 2 * self._style.side) / self._style.size, self._face)

    def draw(self, height: float, text: str) -> str:
        if not text:
            return ""
        style, lines, operators = self._style, self._lines(text), ""
        pitch = style.size * style.theme.leading
        top = style.top if style.name == "prose" else (height - len(lines) * pitch) / 2
        for index, line in enumerate(lines):
            inset = style.side
            if self._align == "c":
                inset = (self._width - width_of(line, self._face) * style.size) / 2
            y = -top - pitch * (index + 0.5) - style.size * 0.33
            operators += self._pen.line(f"{line} ", self._x + inset, y, style.size, self._face)
        return content(operators)


class _Rows:
    """Draws the header rows, or the body rows, of tables that share their column widths."""

    def __init__(
        self, pen: Pen, style: _Style, widths: tuple[float, ...], align: str, is_head: bool
    ) -> None:
        self._style, self._is_head, self._edges = style, is_head, [0.0, *accumulate(widths)]
        rest: Face = "bold" if is_head else "regular"
        faces = ["bold" if is_head else style.first_face, *[rest] * len(widths)]
        columns = list(map(partial(_Column, pen, style), self._edges, widths, align, faces))
        self._line_counts = [column.line_counts for column in columns]
        self._cells = Memo[float, list[Memo[str, str]]](
            lambda height: [Memo(partial(column.draw, height)) for column in columns]
        )
        self._rules, self._tags = cache(self._draw_rules), cache(self._structure)
        self._all_columns = tuple(range(len(widths)))
        self.plain = Memo[tuple[str, ...], Box](self.draw)

    def draw(self, cells: tuple[str, ...], shaded: tuple[int, ...] = ()) -> Box:
        style = self._style
        lines = max(map(getitem, self._line_counts, cells))
        height = round(lines * style.size * style.theme.leading + 2 * style.top, 1)
        if style.name == "fill_in" and not self._is_head and "" in cells:
            height = max(height, style.theme.fill_in_row)
        rules = self._rules(height, self._all_columns if self._is_head else shaded)
        drawn = "".join(map(getitem, self._cells[height], cells))
        return Box(height, rules + drawn, self._tags(bytes(map(bool, cells))))

    def _structure(self, filled: bytes) -> str:
        names = (
            [_COLUMN_HEADER] * len(filled)
            if self._is_head
            else [_ROW_HEADER, *["TD"] * len(filled)]
        )
        return element("TR", "".join(map(element, names, (CONTENT * each for each in filled))))

    def _draw_rules(self, height: float, shaded: tuple[int, ...]) -> str:
        edges = self._edges
        fills = "".join(rectangle(edges[i], 0, edges[i + 1] - edges[i], -height) for i in shaded)
        dividers = "".join(path([(x, 0), (x, -height)]) for x in edges[1:-1])
        outline = rectangle(0, 0, edges[-1], -height)
        return decoration((f"{SHADE} {fills}f " if fills else "") + f"{RULE} {outline}{dividers}S")


class TableSetter:
    """Turns tables into boxes, for one theme and one PDF file."""

    def __init__(self, pen: Pen, theme: Theme) -> None:
        self.theme = theme
        self._styles = Memo(partial(_Style, theme))
        self._rows = cache(partial(_Rows, pen))

    def least_width(self, table: Table) -> float:
        return sum(self._styles[table.style].needs(table)[::2])

    def table(self, table: Table, width: float) -> list[Box]:
        style, theme = self._styles[table.style], self.theme
        needs = style.needs(table)
        least = needs[::2]
        align = table.align.ljust(len(least), table.align[-1])
        if sum(least) > width:
            if table.narrower:
                return self.table(table.narrower, width)
            if len(least) > 2:
                bands = _bands(replace(table, align=align), least, width)
                return [box for band in bands for box in self.table(band, width)]
        widths = _share(least, needs[1::2], width, align[-1] == "l")
        if table.narrower and style.cramps_writing(table, widths):
            return self.table(table.narrower, width)
        body = self._rows(style, widths, align, False)
        rows = list(map(body.plain.__getitem__, table.rows))
        for row, cells in groupby(sorted(table.shaded), itemgetter(0)):
            rows[row] = body.draw(table.rows[row], tuple(column for _, column in cells))
        head = self._rows(style, widths, align, True).plain[table.head] if table.head else Box(0)
        before = theme.gap * 1.2
        if sum([row.height for row in rows]) <= _LINES_UNBROKEN * theme.body * theme.leading:
            whole = stack([head, *rows])
            return [Box(whole.height, whole.operators, element("Table", whole.tags), before)]
        frame = Frame("Table", head)
        return [
            replace(
                row, before=0 if index else before, keep=index in (0, len(rows) - 2), frame=frame
            )
            for index, row in enumerate(rows)
        ]


@lru_cache(maxsize=1 << 10)
def _share(
    least: tuple[int, ...], ideal: tuple[int, ...], width: float, is_prose: bool
) -> tuple[float, ...]:
    """Column widths that fill `width`. Columns that need little to stay unwrapped get it first."""
    if sum(ideal) <= width:
        return _leveled(list(map(float, ideal)), width, is_prose)
    widths, needs = list(map(float, least)), list(map(sub, ideal, least))
    spare = width - sum(widths)
    if is_prose and spare > 0:  # longer text gets more, but less than in proportion
        shares = [need**0.6 for need in needs]
        return tuple(
            w + spare * share / sum(shares) for w, share in zip(widths, shares, strict=True)
        )
    by_need = sorted(range(len(widths)), key=needs.__getitem__)
    for done, index in enumerate(by_need):
        extra = min(needs[index], spare / (len(widths) - done))
        widths[index] += extra
        spare -= extra
    return tuple(widths)


def _leveled(widths: list[float], total: float, is_prose: bool) -> tuple[float, ...]:
    """Spare room levels up the narrowest columns, so that like columns come out alike."""
    if is_prose:
        return (*widths[:-1], total - sum(widths[:-1]))
    takers = sorted(widths)
    while len(takers) > 1 and total / len(takers) < takers[-1]:
        total -= takers.pop()
    return tuple(map(max, widths, repeat(total / len(takers))))


def _bands(table: Table, least: tuple[int, ...], width: float) -> list[Table]:
    """Split a wide table into narrower ones of about equal width."""
    others = len(least) - 1
    for count in range(2, others + 1):
        per_band = ceil(others / count)
        groups = [
            [0, *range(i, min(i + per_band, others + 1))] for i in range(1, others + 1, per_band)
        ]
        if all(sum(least[i] for i in group) <= width for group in groups):
            break
    return [
        Table(
            tuple(table.head[i] for i in group) if table.head else (),
            tuple(tuple(row[i] for i in group) for row in table.rows),
            "".join(table.align[i] for i in group),
            table.style,
            frozenset((row, group.index(i)) for row, i in table.shaded if i in group),
        )
        for group in groups
    ]
