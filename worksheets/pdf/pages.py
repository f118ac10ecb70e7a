"""Breaking boxes into pages, and giving each page's spare room to its answer space."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from worksheets.pdf.boxes import Box, Frame
from worksheets.pdf.layout import Layout


def depth_of(boxes: Sequence[Box], frame: Frame | None = None) -> float:
    """The room `boxes` take, space above included, when they follow a box in `frame`."""
    depth = 0.0
    for box in boxes:
        depth += box.before + box.height
        if box.frame is not frame and (frame := box.frame):
            depth += frame.head.height
    return depth


def _chains(boxes: Sequence[Box], height: float) -> Iterator[list[Box]]:
    """Runs of boxes that stay together. One that no page could hold comes in pieces."""
    chain: list[Box] = []
    for count, box in enumerate(boxes, 1):
        chain.append(box)
        if not box.keep or count == len(boxes):
            if len(chain) > 1 and depth_of(chain) - chain[0].before > height:
                yield from _broken(chain, height)
            else:
                yield chain
            chain = []


def _broken(chain: list[Box], height: float) -> list[list[Box]]:
    """Pieces that each end with a table, figure or line, so that no prompt is left without one."""
    pieces: list[list[Box]] = [[]]
    for box in chain:
        if pieces[-1] and depth_of([*pieces[-1], box]) - pieces[-1][0].before > height:
            pieces.append([])
        pieces[-1].append(box)
        if box.frame or box.lines or "Table" in box.tags or "Figure" in box.tags:
            pieces.append([])
    *leading, last = pieces
    if leading and depth_of([*leading[-1], *last]) - leading[-1][0].before <= height:
        return [*leading[:-1], leading[-1] + last]  # closing blanks stay under their table
    return [piece for piece in pieces if piece]


def paginate(boxes: Sequence[Box], first_height: float, height: float) -> list[list[Box]]:
    """The boxes of each page. Later pages have `height`, less than the first by the header."""
    pages: list[list[Box]] = [[]]
    room = first_height
    for chain in _chains(boxes, height):
        page = pages[-1]
        needed = depth_of(chain, page[-1].frame if page else None)
        if page and (needed > room or chain[0].new_page):
            pages.append(page := [])
            room, needed = height, depth_of(chain)
        if not page:
            chain = [box for box in chain if not box.new_page]
            needed = depth_of(chain) - (chain[0].before if chain else 0)
        page += chain
        room -= needed
    return [page for page in pages if page]


def fill(page: list[Box], height: float, width: float, layout: Layout) -> list[Box]:
    """The page with more ruled lines, wider rules and looser questions, as its room allows."""
    theme = layout.theme
    spare = height - depth_of(page) + page[0].before
    ruled = [index for index, box in enumerate(page) if box.lines]
    counts = dict.fromkeys(ruled, 1)
    growing = [index for index in ruled if page[index].extra_lines]
    while growing and spare >= theme.writing_line:
        index = growing.pop(0)
        counts[index] += 1
        spare -= theme.writing_line
        if counts[index] <= page[index].extra_lines:
            growing.append(index)

    page = page.copy()
    if ruled:
        looser = int(min(spare / sum(counts.values()), theme.writing_line * 0.15) * 10) / 10
        spare -= looser * sum(counts.values())
        pitch = theme.writing_line + max(looser, 0)
        for index, count in counts.items():
            page[index] = Box(count * pitch, layout.ruled(count, pitch, width))
    named = [index for index, box in enumerate(page) if box.name and index]
    if named and (extra := min(spare / len(named), theme.question_gap)) > 0:
        for index in named:
            page[index] = replace(page[index], before=page[index].before + extra)
    return page
