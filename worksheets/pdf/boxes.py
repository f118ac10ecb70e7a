"""Laid-out content: drawing operators and structure tags that can be placed anywhere."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

# Structure is kept as a string of these marks, so joining and comparing it is cheap.
OPEN, CONTENT, CLOSE = "\x01", "\x02", "\x03"

RULE = "0.45 G 0.5 w"
SHADE = "0.9 g"


class Box(Struct, frozen=True):
    """Content drawn down from its top left corner at (0, 0).

    `operators` has a `%d` for each CONTENT mark in `tags`; the page numbers them.
    """

    height: float
    operators: str = ""
    tags: str = ""
    before: float = 0  # space above, dropped at the top of a page
    keep: bool = False  # stays on the page of the next box
    frame: "Frame | None" = None
    lines: int = 0  # ruled lines to draw in it; the page may add up to `extra_lines`
    extra_lines: int = 0
    name: str = ""
    bookmark: str = ""
    new_page: bool = False


class Frame(Struct, eq=False):
    """What wraps a run of boxes on each page they reach: a table and its header, or a list."""

    element: str
    head: Box = Box(0)


def element(name: str, children: str = CONTENT) -> str:
    """Tags for one structure element. `name` may be followed by PDF attributes."""
    return f"{OPEN}{name}{children}{CLOSE}"


def content(operators: str) -> str:
    """Mark operators as the content of the next CONTENT mark."""
    return f"/Span<</MCID %d>>BDC {operators}EMC\n"


def decoration(operators: str) -> str:
    """Mark operators as something a screen reader skips."""
    return f"/Artifact BMC q {operators} Q EMC\n"


def moved(operators: str, x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:.1f} {y:.1f} cm\n{operators}Q\n"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"{x:.1f} {y:.1f} {width:.1f} {height:.1f} re "


def path(points: Iterable[tuple[float, float]]) -> str:
    return "".join(
        f"{x:.1f} {y:.1f} {'l' if index else 'm'} " for index, (x, y) in enumerate(points)
    )


def rule(x: float, y: float, length: float) -> str:
    return path([(x, y), (x + length, y)]) + "S "


@lru_cache(maxsize=1 << 12)
def _down(distance: float) -> str:
    return f"1 0 0 1 0 {-distance:.2f} cm\n"


def stack(boxes: Sequence[Box]) -> Box:
    """One box holding `boxes` from top to bottom."""
    operators, tags = ["q "], []
    depth, above, frame = 0.0, -boxes[0].before, None
    for box in boxes:
        above += box.before
        if box.frame is not frame:
            if frame:
                tags.append(CLOSE)
            if frame := box.frame:
                tags.append(f"{OPEN}{frame.element}{frame.head.tags}")
                operators += (_down(above), frame.head.operators)
                depth, above = depth + above, frame.head.height
        operators += (_down(above), box.operators)
        tags.append(box.tags)
        depth, above = depth + above, box.height
    if frame:
        tags.append(CLOSE)
    operators.append("Q\n")
    return Box(depth + above, "".join(operators), "".join(tags), boxes[0].before)
