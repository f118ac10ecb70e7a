"""Drawing plots and answer maps."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from worksheets.blocks import AnswerMap, Axis, LegendEntry, MapCell, Plot, plain
from worksheets.memo import Memo
from worksheets.pdf.boxes import Box, content, element, moved, path, rectangle
from worksheets.pdf.canvas import Axes, Canvas, along
from worksheets.pdf.regions import regions
from worksheets.pdf.symbols import marker, patterned
from worksheets.pdf.text import Pen, unicode_string, width_of, wrap
from worksheets.pdf.theme import Theme

_TONES = {"shaded": "0.83 g", "dark": "0.1 g"}


class Figure(NamedTuple):
    width: float
    box: Box


class FigureSetter:
    """Draws figures for one theme and one PDF file. Axes and points are drawn once and reused."""

    def __init__(self, pen: Pen, theme: Theme) -> None:
        self.pen, self.theme, self.size = pen, theme, theme.plot_text
        self._axes = lru_cache(maxsize=64)(self._draw_axes)
        self._canvas = lru_cache(maxsize=64)(self._prepare_canvas)
        self._map_style = lru_cache(maxsize=16)(self._prepare_map)

    def _side(self, size: str, room: float) -> float:
        side: float = getattr(self.theme, f"{size}_figure")
        return min(side, room - 7 * self.size)

    def _prepare_canvas(self, axes: Axes, radius: float) -> Canvas:
        return Canvas(self.pen, axes, self.size, radius)

    def plot(self, plot: Plot, room: float) -> Figure:
        side = self._side(plot.size, room)
        width, height = side / max(plot.aspect, 1), side * min(plot.aspect, 1)
        if plot.aspect < 1:
            width = min(side / plot.aspect**0.6, room - 7 * self.size)
            height = width * plot.aspect
        if not plot.y:
            width, height = room - 4 * self.size, 6 * self.size
        axes = self._axes(plot.x, plot.y, width, height, plot.legend)
        crowded = len(plot.marks) > 40 or plot.size == "small"
        canvas = self._canvas(axes, self.size * (0.29 if crowded else 0.4))
        ground = canvas.gridlines
        if plot.regions:
            fills, borders = regions(plot.regions, width, height)
            ground = fills + ground * (plot.size != "small") + borders
        return self._figure(plot, axes, ground + axes.operators + canvas.draw(plot))

    def answer_map(self, block: AnswerMap, room: float) -> Figure:
        shape = (len(block.rows[0]), len(block.rows), self._side(block.size, room), room)
        axes, rows = self._map_style(block.x, block.y, block.palette, block.size == "small", *shape)
        return self._figure(
            block, axes, f"q {''.join(map(rows.__getitem__, block.rows))}Q {axes.operators}"
        )

    def _prepare_map(
        self,
        x: Axis,
        y: Axis | None,
        palette: tuple[MapCell, ...],
        small: bool,
        columns: int,
        rows: int,
        side: float,
        room: float,
    ) -> tuple[Axes, Memo[bytes, str]]:
        """The axes, and the drawing of any row of cells followed by a move up to the next."""
        pen, size = self.pen, self.size
        letters = max(width_of(cell.text, "bold") for cell in palette) + 0.3
        width = max(
            min(side / max(columns, rows), 3.3 * size), letters * size * (0.8 if small else 1)
        )
        width = min(width, (room - 7 * size) / columns)
        text_size = round(min(width / letters, width * 0.72, self.theme.body), 1)
        height = round(min(width, max(width * 0.72, text_size * 1.5)), 1)

        def draw_cell(cell: tuple[int, int]) -> str:
            index, (text, tone) = cell[0], palette[cell[1]]
            where = ((index + 0.5) * width, height / 2 - text_size * 0.34, text_size)
            if tone == "dark":
                return f"1 g {pen.centered(text, *where, 'bold')}0 g "
            return pen.centered(text, *where)

        cells = Memo(draw_cell)
        lines = "".join(rectangle(i * width, 0, width, height) for i in range(0, columns, 2))
        lines = (
            f"0 g 0.7 G {0.6 if small else 0.3} w {lines}{path([(0, 0), (columns * width, 0)])}S\n"
        )

        def draw_row(row: bytes) -> str:
            fills, column = "", 0
            for tone, run in groupby(palette[code].tone for code in row):
                length = len(list(run))
                if tone != "plain":
                    fills += (
                        f"{_TONES[tone]} {rectangle(column * width, 0, length * width, height)}f "
                    )
                column += length
            signs = "".join(map(cells.__getitem__, enumerate(row)))
            return f"{fills}{lines}{signs}1 0 0 1 0 {height} cm\n"

        return self._axes(x, y, width * columns, height * rows, ()), Memo(draw_row)

    def _figure(self, block: Plot | AnswerMap, axes: Axes, drawing: str) -> Figure:
        width, size = axes.left + axes.width + axes.right, self.theme.small
        lines = wrap(block.caption, width / size) if block.caption else ()
        caption = "".join(
            self.pen.line(f"{line} ", 0, -size * (0.95 + 1.2 * index), size)
            for index, line in enumerate(lines)
        )
        floor = len(lines) * size * 1.2 + axes.top + axes.height
        operators = (content(caption) if lines else "") + content(moved(drawing, axes.left, -floor))
        figure = element("Figure/Alt" + unicode_string(plain(block.description)))
        tags = (element("P") if lines else "") + figure
        return Figure(width, Box(floor + axes.bottom, operators, tags, self.theme.gap * 1.2))

    def _draw_axes(
        self, x: Axis, y: Axis | None, width: float, height: float, legend: tuple[LegendEntry, ...]
    ) -> Axes:
        pen, size = self.pen, self.size
        x_ticks = _legible([(along(x, v) * width, text) for v, text in x.ticks if text], size, True)
        overhang = max(width_of(text) for _, text in x_ticks) * size / 2
        left = overhang
        operators = f"0 G 0.8 w {rectangle(0, 0, width, height)}S\n" if y else ""
        operators += "".join(pen.centered(text, at, -1.45 * size, size) for at, text in x_ticks)
        if y:
            ticks = _legible([(along(y, v) * height, t) for v, t in y.ticks if t], size, False)
            left = max(width_of(text) for _, text in ticks) * size + 1.1 * size
            operators += "".join(pen.right(t, -0.7 * size, at - size / 3, size) for at, t in ticks)
            names = wrap(y.name, height / size + 2, "bold") if y.name else ()
            for line in reversed(names):
                upright = pen.centered(line, height / 2, left + 0.15 * size, size, "bold")
                operators += f"q 0 1 -1 0 0 0 cm {upright}Q\n"
                left += 1.2 * size
        bottom = 1.7 * size
        for line in wrap(x.name, width / size + 2, "bold") if x.name else ():
            operators += pen.centered(line, width / 2, -bottom - 1.05 * size, size, "bold")
            bottom += 1.3 * size
        right = max(overhang, 1.5 * size if legend else 0.3 * size)
        key, key_height = self._legend(legend, left + width + right)
        operators += moved(key, -left, -bottom)
        top = (1.1 if legend else 0.5) * size
        return Axes(x, y, width, height, left, top, bottom + key_height, right, operators)

    def _legend(self, legend: tuple[LegendEntry, ...], width: float) -> tuple[str, float]:
        """Entries in centered rows, and the height they take."""
        size, rows = self.size, [("", 0.0, 0.0)]
        for text, shape, region in legend:
            lines = wrap(text, width / size - 3)
            needed = (max(map(width_of, lines)) + 2.7) * size
            if rows[-1][1] and rows[-1][1] + needed > width:
                rows.append(("", 0.0, 0.0))
            operators, x, height = rows[-1]
            if region is not None:
                swatch = (x, -1.55 * size, 1.5 * size, 1.3 * size)
                operators += patterned(rectangle(*swatch), region, *swatch)
                operators += f"0.4 w {rectangle(*swatch)}S 0.8 w "
            if shape:
                radius = size * (0.4 if region is None else 0.3)
                operators += marker(shape, x + 0.75 * size, -0.9 * size, radius)
            for index, line in enumerate(lines):
                operators += self.pen.line(line, x + 1.8 * size, -size * (1.25 + 1.2 * index), size)
            rows[-1] = (operators, x + needed, max(height, size * (0.45 + 1.2 * len(lines))))
        drawn, depth = "", 0.0
        for operators, used, height in rows:
            drawn += moved(operators, (width - used + size) / 2, -depth)
            depth += height
        return drawn, depth


def _legible(ticks: list[tuple[float, str]], size: float, across: bool) -> list[tuple[float, str]]:
    """Every n-th tick, with n just large enough to keep the numbers apart."""
    if len(ticks) < 2:
        return ticks
    needed = (max(width_of(text) for _, text in ticks) + 0.25 if across else 0.95) * size
    step = next(
        n
        for n in (1, 2, 4, 5, 10, len(ticks))
        if n >= len(ticks) or n * (ticks[1][0] - ticks[0][0]) >= needed
    )
    return ticks[::step]
