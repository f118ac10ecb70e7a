"""Any block to boxes. Each distinct block is laid out once."""

from functools import lru_cache
from typing import assert_never

from msgspec.structs import replace

from worksheets import blocks
from worksheets.blocks import Block
from worksheets.pdf.boxes import RULE, Box, decoration, moved, rectangle, rule, stack
from worksheets.pdf.figures import Figure, FigureSetter
from worksheets.pdf.prose import ProseSetter
from worksheets.pdf.tables import TableSetter
from worksheets.pdf.text import Pen
from worksheets.pdf.theme import Theme


class Layout:
    """Lays out blocks for one theme and one PDF file, on pages with `height` to fill."""

    def __init__(self, pen: Pen, theme: Theme, height: float) -> None:
        self.theme, self._height = theme, height
        self._prose = ProseSetter(pen, theme)
        self._tables = TableSetter(pen, theme)
        self._figures = FigureSetter(pen, theme)
        self.boxes = lru_cache(maxsize=128)(self._lay_out)
        self.ruled = lru_cache(maxsize=256)(self._draw_lines)

    def _lay_out(self, block: Block, width: float) -> list[Box]:
        match block:
            case blocks.Together():
                return self._together(block, width)
            case blocks.Numbered():
                return self._prose.numbered(block, width)
            case blocks.Table():
                return self._tables.table(block, width)
            case blocks.Beside():
                return self._beside(block, width)
            case blocks.NameLine():
                return self._prose.name_line(block, width)
            case blocks.Heading():
                return self._prose.heading(block, width)
            case blocks.Paragraph():
                return self._prose.paragraph(block, width)
            case blocks.Items():
                return self._prose.items(block, width)
            case blocks.Plot() | blocks.AnswerMap():
                drawn, box = self._figure(block, width)
                return [replace(box, operators=moved(box.operators, (width - drawn) / 2, 0))]
            case blocks.Panel():
                return self._panel(block, width)
            case blocks.Lines():
                return self._lines(block, width)
            case blocks.PageBreak():
                return [Box(0, keep=True, new_page=True)]
            case _:
                assert_never(block)

    def _figure(self, block: blocks.Plot | blocks.AnswerMap, room: float) -> Figure:
        if isinstance(block, blocks.Plot):
            return self._figures.plot(block, room)
        return self._figures.answer_map(block, room)

    def all(self, children: tuple[Block, ...], width: float) -> list[Box]:
        return [box for child in children for box in self.boxes(child, width)]

    def _together(self, block: blocks.Together, width: float) -> list[Box]:
        *leading, last = self.all(block.blocks, width)
        boxes = [*(replace(box, keep=True) for box in leading), last]
        boxes[0] = replace(boxes[0], name=block.name)
        return boxes

    def _lines(self, block: blocks.Lines, width: float) -> list[Box]:
        one = Box(self.theme.writing_line, self.ruled(1, self.theme.writing_line, width), lines=1)
        count = block.count + int(self.theme.added_lines)
        return [*[one] * (count - 1), replace(one, extra_lines=block.extra)]

    def _draw_lines(self, count: int, pitch: float, width: float) -> str:
        rules = "".join(rule(0, -pitch * (line + 1) + 0.5, width) for line in range(count))
        return decoration(f"{RULE} {rules}")

    def _panel(self, block: blocks.Panel, width: float) -> list[Box]:
        padding = self.theme.body * 0.75
        inner = self.all(block.blocks, width - 2 * padding)
        whole = stack(inner)
        if whole.height > self._height * 0.6:  # too long to frame: let it run across pages
            return self.all(block.blocks, width)
        height = whole.height + 1.5 * padding
        frame = decoration(f"0.96 g 0.8 w {rectangle(0, 0, width, -height)}B")
        operators = frame + moved(whole.operators, padding, -0.75 * padding)
        return [Box(height, operators, whole.tags, self.theme.gap * 1.4)]

    def _beside(self, block: blocks.Beside, width: float) -> list[Box]:
        gutter = self.theme.body * 0.8
        rows: list[list[tuple[float, Block | Box]]] = [[]]
        used = -gutter
        for child in block.blocks:
            entry: tuple[float, Block | Box]
            if isinstance(child, blocks.Plot | blocks.AnswerMap):
                entry = self._figure(child, width)
            elif isinstance(child, blocks.Table):
                entry = self._tables.least_width(child), child
            else:
                entry = self.theme.body * 15, child
            used += gutter + entry[0]
            if rows[-1] and used > width:
                rows.append([])
                used = entry[0]
            rows[-1].append(entry)
        columns = sum(isinstance(child, Box) for _, child in rows[0])
        return [box for row in rows for box in self._row(row, width, gutter, columns)]

    def _row(
        self, row: list[tuple[float, Block | Box]], width: float, gutter: float, columns: int
    ) -> list[Box]:
        """Figures keep their width; tables and text share the rest."""
        flexible = [child for _, child in row if not isinstance(child, Box)]
        if len(row) == 1 and flexible:
            return self.boxes(flexible[0], width)
        spare = width - sum(least for least, _ in row) - gutter * (len(row) - 1)
        x, height, operators, tags = 0.0, 0.0, "", ""
        if not flexible:  # spread figures evenly, lining a short last row up under the first
            slots = max(columns, len(row)) if len(row) * 2 > columns or columns > 2 else len(row)
            margin = max(min(width / slots - max(least for least, _ in row), spare / len(row)), 0)
            x, gutter = margin / 2, margin or gutter
        for least, child in row:
            own = least if isinstance(child, Box) else float(int(least + spare / len(flexible)))
            box = child if isinstance(child, Box) else stack(self.boxes(child, own))
            operators += moved(box.operators, x, 0)
            tags += box.tags
            height = max(height, box.height)
            x += own + gutter
        if height > self._height * 0.8 and flexible:
            stacked = ([c] if isinstance(c, Box) else self.boxes(c, width) for _, c in row)
            return [box for boxes in stacked for box in boxes]
        return [Box(height, operators, tags, self.theme.gap * 1.4)]
