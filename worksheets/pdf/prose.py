"""Laying out headings, paragraphs, lists, questions and the name line."""

from string import ascii_lowercase

from msgspec.structs import replace

from worksheets.blocks import Heading, Items, NameLine, Numbered, Paragraph, plain
from worksheets.pdf.boxes import (
    RULE,
    Box,
    Frame,
    content,
    decoration,
    element,
    rectangle,
    rule,
)
from worksheets.pdf.text import Pen, width_of, wrap
from worksheets.pdf.theme import Theme
from worksheets.typefaces import Face

_MOST_LINES_UNBROKEN = 8
_LEAST_NAME_ROOM = 20  # in type sizes


class ProseSetter:
    """Turns text blocks into boxes, for one theme and one PDF file."""

    def __init__(self, pen: Pen, theme: Theme) -> None:
        self.pen, self.theme = pen, theme

    def baseline(self, size: float, line: int = 0) -> float:
        """Where a line sits below the top of its box, with its letters centered in the leading."""
        return -size * (self.theme.leading * (line + 0.5) + 0.33)

    def text(
        self, lines: tuple[str, ...], x: float, size: float, face: Face = "regular"
    ) -> tuple[float, str]:
        """The height and operators of wrapped lines."""
        # The closing space keeps words apart for readers that join the lines.
        operators = "".join(
            self.pen.line(f"{line} ", x, self.baseline(size, index), size, face)
            for index, line in enumerate(lines)
        )
        return len(lines) * size * self.theme.leading, operators

    def heading(self, block: Heading, width: float) -> list[Box]:
        theme = self.theme
        size = {1: theme.title, 2: theme.heading, 3: theme.body}[block.level]
        aside = width_of(block.aside) * theme.small
        lines = wrap(block.text, (width - aside * 1.1) / size, "bold")
        height, operators = self.text(lines, 0, size, "bold")
        operators += self.pen.right(block.aside, width, self.baseline(size), theme.small)
        operators = content(operators)
        if block.level == 2:
            height += 1.5
            operators += decoration("0.9 w " + rule(0, -height + 0.5, width))
        before = theme.gap * {1: 1, 2: 2.2, 3: 1.8}[block.level]
        bookmark = plain(block.text) if block.level == 2 else ""
        tags = element(f"H{block.level}")
        return [Box(height, operators, tags, before, keep=True, bookmark=bookmark)]

    def paragraph(self, block: Paragraph, width: float) -> list[Box]:
        theme = self.theme
        size = theme.small if block.style == "code" else theme.body
        face: Face = "code" if block.style == "code" else "regular"
        indent = theme.indent if block.style in ("answer", "code") else 0
        boxes = self._flow(wrap(block.text, (width - indent) / size, face), indent, size, face)
        before = theme.gap * {"subtitle": 0, "answer": 0.4}.get(block.style, 1)
        boxes[0] = replace(boxes[0], before=before)
        boxes[-1] = replace(boxes[-1], keep=block.introduces)
        return boxes

    def _flow(self, lines: tuple[str, ...], x: float, size: float, face: Face) -> list[Box]:
        """A paragraph as one box, or as a box for each line when it is long enough to break."""
        if len(lines) <= _MOST_LINES_UNBROKEN:
            height, operators = self.text(lines, x, size, face)
            return [Box(height, content(operators), element("P"))]
        frame, boxes = Frame("P"), []
        for index, line in enumerate(lines):
            height, operators = self.text((line,), x, size, face)
            keep = index in (0, len(lines) - 2)
            boxes.append(Box(height, content(operators), element("Span"), keep=keep, frame=frame))
        return boxes

    def items(self, block: Items, width: float) -> list[Box]:
        theme, frame, boxes = self.theme, Frame("L"), []
        size, left = theme.body, theme.indent if block.marker == "letter" else 0
        indent = left + size * 1.6
        tags = element("LI", element("LBody"))
        for index, entry in enumerate(block.entries):
            height, operators = self.text(wrap(entry, (width - indent) / size), indent, size)
            y = self.baseline(size)
            if block.marker == "tick":
                side = size * 0.85
                box = decoration("0.8 w " + rectangle(0.5, y - size * 0.08, side, side) + "S")
                operators = box + content(operators)
            else:
                letter = ascii_lowercase[index % len(ascii_lowercase)]
                marker = {"bullet": "•", "number": f"{index + 1}.", "letter": f"{letter})"}
                label = self.pen.line(f"{marker[block.marker]} ", left + 1, y, size, "bold")
                operators = content(label + operators)
            before = theme.gap * (0.5 if index else 0.8)
            boxes.append(Box(height, operators, tags, before, frame=frame))
        return boxes

    def numbered(self, block: Numbered, width: float) -> list[Box]:
        theme, size = self.theme, self.theme.body
        number = f"{block.number} " if block.number else ""
        indent = max(theme.indent, width_of(number, "bold") * size) if number else 0
        lines = wrap(block.text, (width - indent) / size)
        label = self.pen.line(number, 0, self.baseline(size), size, "bold")
        if len(lines) > _MOST_LINES_UNBROKEN:
            boxes = self._flow(lines, indent, size, "regular")
            first = content(label + self.text(lines[:1], indent, size)[1])
            boxes[0] = replace(boxes[0], operators=first)
        else:
            height, operators = self.text(lines, indent, size)
            boxes = [Box(height, content(label + operators), element("P"))]
        boxes[0] = replace(boxes[0], before=theme.question_gap)
        if block.blanks:
            alone = len(lines) == 1
            free_from = indent + width_of(lines[0]) * size + size if alone else width
            boxes = self._with_blanks(boxes, block, width, indent, free_from)
        return boxes

    def _with_blanks(
        self, boxes: list[Box], block: Numbered, width: float, indent: float, free_from: float
    ) -> list[Box]:
        """Set the blanks at the end of a one-line question if they fit, and else below it."""
        theme, size = self.theme, self.theme.body
        rows: list[list[tuple[str, float, float]]] = [[]]
        x = indent
        for caption, length in block.blanks:
            caption_width = (width_of(caption) + 0.4) * size if caption else 0
            line = min(length * theme.handwriting, width - indent - caption_width)
            if rows[-1] and x + caption_width + line > width:
                rows.append([])
                x = indent
            rows[-1].append((caption, caption_width, line))
            x += caption_width + line + size

        def draw(row: list[tuple[str, float, float]], x: float, y: float) -> str:
            captions = rules = ""
            for caption, caption_width, line in row:
                captions += self.pen.line(f"{caption} ", x, y, size)
                rules += rule(x + caption_width, y - 2, line)
                x += caption_width + line + size
            return content(captions) + decoration(f"{RULE} {rules}")

        start = width - (x - size - indent)
        if len(rows) == 1 and start >= free_from:
            (box,) = boxes
            operators = box.operators + draw(rows[0], start, self.baseline(size))
            before = max(box.before, theme.writing_line - box.height)
            return [Box(box.height, operators, element("P") * 2, before)]
        height = theme.writing_line
        below = [Box(height, draw(row, indent, 3.5 - height), element("P")) for row in rows]
        return [*boxes, *below]

    def name_line(self, block: NameLine, width: float) -> list[Box]:
        theme, pen, size = self.theme, self.pen, self.theme.body
        height = 2 * theme.small * theme.leading
        y = 3 - height
        code_lines = block.code.split("\n") if block.code else []
        code_width = max((width_of(line) * theme.small + size for line in code_lines), default=0)
        date_line = 9 * theme.handwriting
        name_at, date_width = (
            (width_of(caption) + 0.4) * size for caption in (block.name_caption, block.date_caption)
        )
        date_at, date_y = width - code_width - date_line - date_width, y
        room, rows = date_at - size - name_at, 1
        if room < _LEAST_NAME_ROOM * size:  # large type: the date and code go on a second row
            date_at, date_y, room, rows = 0, y - height, width - name_at, 2

        operators = pen.line(f"{block.name_caption} ", 0, y, size)
        name_size, lines = fit_name(block.name, room, height, size * 1.15)
        for index, line in enumerate(lines):
            rise = 1 + (len(lines) - 1 - index) * name_size * 1.15
            operators += pen.line(f"{line} ", name_at, y + rise, name_size)
        operators += pen.line(f"{block.date_caption} ", date_at, date_y, size)
        for index, line in enumerate(code_lines, 2 * (rows - 1)):
            operators += pen.right(line, width, self.baseline(theme.small, index), theme.small)
        rules = rule(name_at, y - 2, room) + rule(date_at + date_width, date_y - 2, date_line)
        operators = content(operators) + decoration(f"{RULE} {rules}")
        return [Box(rows * height, operators, element("P"))]


def fit_name(name: str, room: float, height: float, size: float) -> tuple[float, tuple[str, ...]]:
    """The largest size up to `size`, and the lines, that hold a whole name in a fixed space."""
    while len(lines := wrap(name, room / size)) * size * 1.1 > height and len(lines) > 1:
        size -= 0.5
    return size, lines
