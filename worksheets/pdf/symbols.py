"""Marker shapes and region patterns that stay apart on a gray photocopy."""

from math import cos, pi, sin

from worksheets.blocks import Shape
from worksheets.pdf.boxes import path, rectangle

_OUTLINES: dict[Shape, list[tuple[float, float]]] = {
    "square": [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    "triangle": [(-1.1, -0.8), (1.1, -0.8), (0, 1.15)],
    "diamond": [(-1.1, 0), (0, -1.2), (1.1, 0), (0, 1.2)],
    "cross": [
        (x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn))
        for turn in (pi / 4, 3 * pi / 4, 5 * pi / 4, 7 * pi / 4)
        for x, y in ((1.2, -0.3), (1.2, 0.3), (0.3, 0.3))
    ],
    "star": [
        (reach * sin(i * pi / 5), reach * cos(i * pi / 5))
        for i, reach in enumerate([1.65, 0.7] * 5)
    ],
}
_FILLS: dict[Shape, float] = {"square": 1, "diamond": 1, "ring": 1, "star": 0.65}

# For each class: a gray, and the slope and dash of any hatching. The last is for undecided.
_PATTERNS = [(0.82, None, ""), (1, None, ""), (1, 1, ""), (1, 0, "[0.1 4] 0 d"), (0.93, -1, ""),
             (0.5, None, "")]  # fmt: skip
BLANK_REGION = 1


def marker(shape: Shape, x: float, y: float, radius: float) -> str:
    if shape in _OUTLINES:
        outline = path((x + dx * radius, y + dy * radius) for dx, dy in _OUTLINES[shape])
    else:
        outline = _circle(x, y, radius)
    return f"{_FILLS.get(shape, 0)} g {outline}b 0 g\n"


def _circle(x: float, y: float, radius: float) -> str:
    operators, bend = f"{x + radius:.1f} {y:.1f} m ", 0.552
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        for u, v in ((1, bend), (bend, 1), (0, 1)):
            operators += (
                f"{x + radius * (u * dx - v * dy):.1f} {y + radius * (u * dy + v * dx):.1f} "
            )
        operators += "c "
    return operators


def patterned(area: str, region: int, x: float, y: float, width: float, height: float) -> str:
    """Fill the path `area`, which lies in the given rectangle, with a class's pattern."""
    gray, slope, dash = _PATTERNS[region]
    operators = f"q {area}W n {gray} g {rectangle(x, y, width, height)}f "
    if slope is not None:
        reach = int(width) * abs(slope)
        starts = range(-reach, int(height) + reach + 1, 4 if dash else 5)
        hatching = "".join(path([(x, y + s), (x + width, y + s + slope * width)]) for s in starts)
        operators += f"0.4 G 1 J {1.1 if dash else 0.4} w {dash} {hatching}S "
    return operators + "Q\n"
