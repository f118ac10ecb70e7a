"""Printing sheets of blocks into one PDF file."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from worksheets.blocks import Furniture, Shared, Sheet
from worksheets.pdf.boxes import CONTENT, RULE, Box, decoration, moved, rule, stack
from worksheets.pdf.file import PdfFile
from worksheets.pdf.layout import Layout
from worksheets.pdf.pages import depth_of, fill, paginate
from worksheets.pdf.prose import fit_name
from worksheets.pdf.structure import PageStructure, page_structure, stream
from worksheets.pdf.text import width_of, wrap
from worksheets.pdf.theme import Theme, load_theme

PAPER_SIZES: dict[str, tuple[float, float]] = {"letter": LETTER, "a4": A4}
_FIELD = re.compile(r"\{(\d+)\}")
_WORTH_SHARING = re.compile(r"(?<![^}])([^{}]{1000,})")


class Extent(NamedTuple):
    """How a sheet came out. `overflow` is what fell past the page limit, by name."""

    pages: int
    overflow: tuple[str, ...] = ()
    overflow_mm: int = 0
    too_tall: bool = False  # some block that cannot break is taller than a page


#: A content stream that sheets share, or the template of one and the numbers of its tagged pieces.
_Stretch = bytes | tuple[str, tuple[int, ...]]
#: Stands for a sheet's own boxes, with nothing drawn in them.
_Shapes = tuple[Box, ...]


class _Page(NamedTuple):
    stretches: list[_Stretch]
    structure: PageStructure
    bookmarks: list[str]


class Printer:
    """Collects sheets into one PDF. With `two_sided`, each starts on a fresh piece of paper."""

    def __init__(self, title: str, language: str, paper: str, two_sided: bool = False) -> None:
        self._size, self._two_sided = PAPER_SIZES[paper], two_sided
        self._file = PdfFile(title, language, self._size)
        self._layout = cache(self._new_layout)
        self._plan = lru_cache(maxsize=64)(self._plan_pages)

    def _new_layout(self, theme_name: str) -> Layout:
        theme = load_theme(theme_name)
        return Layout(self._file.pen, theme, self._size[1] - 2 * theme.margin - 8 * theme.small)

    def add(self, *sheets: Sheet) -> list[Extent]:
        """Print each sheet whole, and report what went past its page limit.

        Each step is done for all of them before the next, which suits a processor's caches.
        """
        layouts = [self._layout(sheet.theme) for sheet in sheets]
        widths = [self._size[0] - 2 * layout.theme.margin for layout in layouts]
        shapes: list[list[Shared | _Shapes]] = [[] for _ in sheets]
        drawings: list[list[str]] = [[] for _ in sheets]
        for blocks in zip_longest(*(sheet.blocks for sheet in sheets)):
            for block, layout, width, shape, drawn in zip(
                blocks, layouts, widths, shapes, drawings, strict=True
            ):
                if isinstance(block, Shared):
                    shape.append(block)
                elif block:
                    boxes = layout.boxes(block, width)
                    shape.append(tuple([replace(box, operators="") for box in boxes]))
                    drawn += [box.operators for box in boxes]
        plans = [
            self._plan(layout, tuple(shape), *furniture[:2], furniture.blank_page, language, limit)
            for layout, shape, (_, furniture, language, _, _, limit) in zip(
                layouts, shapes, sheets, strict=True
            )
        ]
        for sheet, layout, (pages, _), drawn in zip(sheets, layouts, plans, drawings, strict=True):
            drawn.append(self._header(sheet.furniture, layout.theme) if len(pages) > 1 else "")
        for sheet, (pages, _), drawn in zip(sheets, plans, drawings, strict=True):
            for index, (stretches, structure, bookmarks) in enumerate(pages):
                if sheet.bookmark:
                    bookmarks = [] if index else [sheet.bookmark]
                contents = [
                    each
                    if isinstance(each, bytes)
                    else stream(each[0].format(*drawn).encode("ascii") % each[1])
                    for each in stretches
                ]
                self._file.add_page(contents, structure, bookmarks)
        return [extent for _, extent in plans]

    def _plan_pages(
        self,
        layout: Layout,
        shapes: tuple[Shared | _Shapes, ...],
        footer: str,
        page_number: str,
        blank_page: str,
        language: str,
        page_limit: int | None,
    ) -> tuple[list[_Page], Extent]:
        """The pages, with a {field} for each of a sheet's own boxes and a last for its header.

        The sheets of a class differ in what their boxes hold, but seldom in their shapes.
        """
        theme = layout.theme
        width, top = self._size[0] - 2 * theme.margin, self._size[1] - theme.margin
        boxes: list[Box] = []
        pieces: list[int] = []  # how many tagged pieces of content fill each field
        for shape in shapes:
            if isinstance(shape, Shared):
                boxes += layout.all(shape.blocks, width)
                continue
            for box in shape:
                boxes.append(replace(box, operators=f"{{{len(pieces)}}}"))
                pieces.append(box.tags.count(CONTENT))
        header = f"{{{len(pieces)}}}"
        pieces.append(0)
        first_height = top - theme.margin - self._footer(footer, page_number, 1, 1, theme)[0]
        # Room for the header is kept on every later page, so a name never changes the page count.
        height = first_height - theme.header
        pages = paginate(boxes, first_height, height)
        extent = _extent(pages, page_limit, first_height, height)
        if self._two_sided and len(pages) % 2:
            note = self._file.pen.centered(blank_page, width / 2, -height / 2, theme.body)
            pages.append([Box(0, decoration(note))])
        plan = []
        for index, page in enumerate(pages):
            room = height if index else first_height
            whole = stack(fill(page, room, width, layout))
            operators = moved(whole.operators, theme.margin, top - first_height + room)
            operators += self._footer(footer, page_number, index + 1, len(pages), theme)[1]
            stretches = list(_stretches(operators + header * (index > 0), pieces))
            bookmarks = [box.bookmark for box in page if box.bookmark]
            plan.append(_Page(stretches, page_structure(whole.tags, language), bookmarks))
        return plan, extent

    def finish(self) -> bytes:
        return self._file.finish(self._two_sided)

    def _footer(
        self, text: str, page_number: str, page: int, pages: int, theme: Theme
    ) -> tuple[float, str]:
        pen, size = self._file.pen, theme.dense
        left, right = theme.margin, self._size[0] - theme.margin
        reserved = width_of(page_number.format(page=888, pages=888)) + 1
        lines = wrap(text, (right - left) / size - reserved)
        base = theme.margin
        operators = "".join(
            pen.line(line, left, base + (len(lines) - 1 - index) * size * 1.2, size)
            for index, line in enumerate(lines)
        )
        operators += pen.right(page_number.format(page=page, pages=pages), right, base, size)
        return (len(lines) * 1.2 + 0.5) * size, decoration(operators)

    def _header(self, furniture: Furniture, theme: Theme) -> str:
        (name, code), pen = furniture.header, self._file.pen
        left, right = theme.margin, self._size[0] - theme.margin
        top = self._size[1] - theme.margin
        room = right - left - (width_of(code) + 1) * theme.small
        size, lines = fit_name(name, room, theme.header, theme.small)
        operators = "".join(
            pen.line(line, left, top - size * (0.8 + 1.05 * index), size)
            for index, line in enumerate(lines)
        )
        if furniture.name_line:
            start = (width_of(name) + 0.4) * size
            operators += f"{RULE} {rule(left + start, top - size, min(room - start, 24 * size))}"
        return decoration(operators + pen.right(code, right, top - theme.small * 0.8, theme.small))


def _stretches(operators: str, pieces: list[int]) -> Iterator[_Stretch]:
    """A page's drawing, cut so that each long stretch with no field is a stream of its own."""
    first = 0
    for text in filter(None, _WORTH_SHARING.split(operators)):
        fields = _FIELD.findall(text)
        count = text.count("%d") + sum(pieces[int(field)] for field in fields)
        numbers, first = tuple(range(first, first + count)), first + count
        yield (text, numbers) if fields else stream(text.encode("ascii") % numbers)


def _extent(
    pages: list[list[Box]], limit: int | None, first_height: float, height: float
) -> Extent:
    rooms = [first_height, *[height] * (len(pages) - 1)]
    spare = [
        room - depth_of(page) + page[0].before for room, page in zip(rooms, pages, strict=True)
    ]
    too_tall = min(spare) < -0.01
    if limit is None or len(pages) <= limit:
        return Extent(len(pages), too_tall=too_tall)
    rest = [box for page in pages[limit:] for box in page]
    needed = max(depth_of(rest) - spare[limit - 1], mm)
    names = tuple(box.name for box in rest if box.name)
    return Extent(len(pages), names, round(needed / mm + 0.5), too_tall)
