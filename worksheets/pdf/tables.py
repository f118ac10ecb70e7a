"""Laying out tables."""

from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from worksheets.blocks import BOLD_ON, Table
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
from worksheets.pdf.fonts import Face
from worksheets.pdf.text import Pen, width_of, wrap
from worksheets.pdf.theme import Theme

_COLUMN_HEADER = "TH/A<</O/Table/Scope/Column>>"
_ROW_HEADER = "TH/A<</O/Table/Scope/Row>>"
_LONGEST_WORD = 13.0  # in type sizes; a longer one is broken
_LINES_UNBROKEN = 22  # a table up to this many lines tall stays on one page


class _Grid(NamedTuple):
    widths: tuple[float, ...]
    align: str
    style: str


@lru_cache(maxsize=1 << 15)
def _extent(text: str, face: Face) -> tuple[float, float]:
    """The least width that breaks no word, and the width that breaks no line."""
    word_face: Face = "bold" if BOLD_ON in text else face
    word = max(width_of(word, word_face) for word in text.replace("\n", " ").split(" "))
    line = max(width_of(line, face) for line in text.split("\n"))
    return min(word, line, _LONGEST_WORD), line


class TableSetter:
    """Turns tables into boxes, for one theme and one PDF file. Equal rows are drawn once."""

    def __init__(self, pen: Pen, theme: Theme) -> None:
        self.pen, self.theme = pen, theme
        self._column = lru_cache(maxsize=1 << 12)(self._measure_column)
        self._row = lru_cache(maxsize=1 << 12)(self._draw_row)
        self._cell = lru_cache(maxsize=1 << 14)(self._draw_cell)
        self._rules = lru_cache(maxsize=256)(self._draw_rules)

    def least_width(self, table: Table) -> float:
        return sum(least for least, _ in self._columns(table))

    def table(self, table: Table, width: float) -> list[Box]:
        columns = self._columns(table)
        align = table.align.ljust(len(columns), table.align[-1])
        if sum(least for least, _ in columns) > width + 0.01:
            if table.narrower:
                return self.table(table.narrower, width)
            if len(columns) > 2:
                bands = _bands(replace(table, align=align), [c[0] for c in columns], width)
                return [box for band in bands for box in self.table(band, width)]
        grid = _Grid(_share(columns, width, table.style == "prose"), align, table.style)
        shaded: dict[int, tuple[int, ...]] = {}
        for row, column in sorted(table.shaded):
            shaded[row] = (*shaded.get(row, ()), column)
        head = self._row(table.head, grid, tuple(range(len(columns))), True) if table.head else None
        rows = [self._row(row, grid, shaded.get(i, ()), False) for i, row in enumerate(table.rows)]
        before = self.theme.gap * 1.2
        if (
            sum(row.height for row in rows)
            <= _LINES_UNBROKEN * self.theme.body * self.theme.leading
        ):
            whole = stack([head, *rows] if head else rows)
            return [Box(whole.height, whole.operators, element("Table", whole.tags), before)]
        frame = Frame("Table", head or Box(0))
        return [
            Box(*row[:3], 0 if index else before, index in (0, len(rows) - 2), frame)
            for index, row in enumerate(rows)
        ]

    def _size(self, style: str) -> float:
        return self.theme.dense if style == "dense" else self.theme.body

    def _side_padding(self, style: str) -> float:
        return self._size(style) * (0.28 if style == "dense" else 0.5)

    def _columns(self, table: Table) -> list[tuple[float, float]]:
        heads = table.head or ("",) * len(table.rows[0])
        return [
            self._column(head, frozenset(cells), index == 0, table.style)
            for index, (head, *cells) in enumerate(zip(heads, *table.rows, strict=True))
        ]

    def _measure_column(
        self, head: str, cells: frozenset[str], is_first: bool, style: str
    ) -> tuple[float, float]:
        face = _face(is_first, style)
        words, lines = zip(_extent(head, "bold"), *(_extent(c, face) for c in cells), strict=True)
        size, padding = self._size(style), 2 * self._side_padding(style)
        pencil = 3.6 * self.theme.handwriting if style == "fill_in" and "" in cells else 0
        least = ceil(max(max(words) * size + padding, pencil))
        return least, max(least, ceil(max(lines) * size + padding))

    def _draw_row(
        self, cells: tuple[str, ...], grid: _Grid, shaded: tuple[int, ...], is_head: bool
    ) -> Box:
        theme, size = self.theme, self._size(grid.style)
        padding = 2 * self._side_padding(grid.style)
        faces: list[Face] = ["bold" if is_head else "regular"] * len(cells)
        faces[0] = _face(True, grid.style) if not is_head else "bold"
        wrapped = [
            wrap(text, (width - padding) / size, face)
            for text, width, face in zip(cells, grid.widths, faces, strict=True)
        ]
        scale = {"prose": 1.7, "dense": 0.6}.get(grid.style, 1)
        height = max(map(len, wrapped)) * size * theme.leading + 2 * theme.cell_padding * scale
        if grid.style == "fill_in" and not is_head and "" in cells:
            height = max(height, theme.fill_in_row)
        height = round(height, 1)

        operators, tags, x = [self._rules(grid.widths, height, shaded)], [], 0.0
        for lines, width, align, face in zip(wrapped, grid.widths, grid.align, faces, strict=False):
            drawn = self._cell(lines, x, width, height, align, face, grid.style)
            name = _COLUMN_HEADER if is_head else "TD" if x else _ROW_HEADER
            operators.append(drawn)
            tags.append(element(name, CONTENT if drawn else ""))
            x += width
        return Box(height, "".join(operators), element("TR", "".join(tags)))

    def _draw_cell(
        self,
        lines: tuple[str, ...],
        x: float,
        width: float,
        height: float,
        align: str,
        face: Face,
        style: str,
    ) -> str:
        if lines == ("",):
            return ""
        size = self._size(style)
        pitch = size * self.theme.leading
        top = (
            self.theme.cell_padding * 1.7 if style == "prose" else (height - len(lines) * pitch) / 2
        )
        operators = ""
        for index, line in enumerate(lines):
            inset = self._side_padding(style)
            if align == "c":
                inset = (width - width_of(line, face) * size) / 2
            y = -top - pitch * (index + 0.5) - size * 0.33
            operators += self.pen.line(f"{line} ", x + inset, y, size, face)
        return content(operators)

    def _draw_rules(self, widths: tuple[float, ...], height: float, shaded: tuple[int, ...]) -> str:
        edges = [0.0, *accumulate(widths)]
        fills = "".join(rectangle(edges[i], 0, widths[i], -height) for i in shaded)
        dividers = "".join(path([(x, 0), (x, -height)]) for x in edges[1:-1])
        outline = rectangle(0, 0, edges[-1], -height)
        return decoration((f"{SHADE} {fills}f " if fills else "") + f"{RULE} {outline}{dividers}S")


def _face(is_first_column: bool, style: str) -> Face:
    return "bold" if is_first_column and style != "dense" else "regular"


def _share(columns: list[tuple[float, float]], width: float, is_prose: bool) -> tuple[float, ...]:
    """Column widths that fill `width`. Columns that need little to stay unwrapped get it first."""
    widths = [float(least) for least, _ in columns]
    spare = width - sum(widths)
    needs = [full - least for least, full in columns]
    if is_prose and sum(needs) > spare > 0:  # longer text gets more, but less than in proportion
        shares = [need**0.6 for need in needs]
        return tuple(
            w + spare * share / sum(shares) for w, share in zip(widths, shares, strict=True)
        )
    by_need = sorted(range(len(columns)), key=needs.__getitem__)
    for done, index in enumerate(by_need):
        extra = min(needs[index], spare / (len(columns) - done))
        widths[index] += extra
        spare -= extra
    # What is left levels up the narrowest columns, so that like columns come out alike.
    takers = [len(widths) - 1] if is_prose else sorted(range(len(widths)), key=widths.__getitem__)
    while (level := (spare + sum(widths[i] for i in takers)) / len(takers)) < widths[takers[-1]]:
        if len(takers) == 1:
            break
        takers.pop()
    for index in takers:
        widths[index] = level
    return tuple(widths)


def _bands(table: Table, least: list[float], width: float) -> list[Table]:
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
