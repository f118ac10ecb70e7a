"""The data area of a plot: its gridlines, points, labels and lines."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import tee
from math import hypot
from operator import or_
from typing import NamedTuple

from worksheets.blocks import Axis, Mark, Plot
from worksheets.pdf.boxes import moved, path, rectangle
from worksheets.pdf.labels import Occupancy, Spot
from worksheets.pdf.symbols import marker
from worksheets.pdf.text import Pen, width_of


class Axes(NamedTuple):
    """Everything around the data, drawn with the data area's lower left corner at (0, 0)."""

    x: Axis
    y: Axis | None
    width: float
    height: float
    left: float
    top: float
    bottom: float
    right: float
    operators: str

    def place(self, x: float, y: float) -> tuple[float, float]:
        across = along(self.x, x) * self.width
        return across, along(self.y, y) * self.height if self.y else 0.3 * self.height


def along(axis: Axis, value: float) -> float:
    return (value - axis.low) / (axis.high - axis.low)


class _Point(NamedTuple):
    """A mark at its place on the page. A copy of `labels` gives its label's choices, best first."""

    drawing: str
    footprint: int
    where: tuple[float, float]
    labels: Iterator[tuple[int, str]]


class Canvas:
    """The data area of one set of axes, remembering each point and label it has drawn."""

    def __init__(self, pen: Pen, axes: Axes, size: float, radius: float) -> None:
        self._pen, self._axes, self._size, self._radius = pen, axes, size, radius
        self._space = Occupancy(axes.width, axes.height, overhang=1.1 * size)
        self._point = lru_cache(maxsize=1 << 13)(self._place_point)
        self._marker = cache(lambda shape: marker(shape, 0, 0, radius))
        self._label = lru_cache(maxsize=1 << 13)(self._draw_label)
        xs = [axes.place(value, 0)[0] for value, _ in axes.x.ticks]
        if axes.y:
            lines = [[(x, 0.0), (x, axes.height)] for x in xs]
            ys = [axes.place(0, value)[1] for value, _ in axes.y.ticks]
            lines += [[(0, y), (axes.width, y)] for y in ys]
        else:
            line = axes.place(0, 0)[1]
            lines = [[(0, line), (axes.width, line)], *([(x, 0.0), (x, line)] for x in xs)]
        ink = "0.64 G 0.35 w" if axes.y else "0.6 w"
        self.gridlines = f"q {ink} {''.join(map(path, lines))}S Q\n"

    def draw(self, plot: Plot) -> str:
        axes, taken, strokes = self._axes, 0, ""
        for stroke in plot.strokes:
            corners = [axes.place(x, y) for x, y in stroke.points]
            strokes += f"{'[3 2]' if stroke.dashed else '[]'} 0 d {path(corners)}S "
            taken |= self._space.along(corners)
        if strokes:
            strokes = f"q {rectangle(0, 0, axes.width, axes.height)}W n 0.9 w {strokes}Q\n"
        if not plot.marks:
            return strokes
        drawings, footprints, spots, choices = zip(*map(self._point, plot.marks), strict=True)
        if len(set(spots)) < len(spots):
            choices = tuple(self._point(mark).labels for mark in _sharing_labels(plot.marks, spots))
        taken, labels = reduce(or_, footprints, taken), []
        for each in choices:
            for footprint, label in each.__copy__():
                if not footprint & taken:
                    taken |= footprint
                    labels.append(label)
                    break
        return f"{strokes}{''.join(labels)}0.8 w {''.join(drawings)}"

    def _place_point(self, mark: Mark) -> _Point:
        x, y = self._axes.place(mark.x, mark.y)
        half = self._radius * (1.3 if mark.shape == "star" else 1)
        footprint = self._space.footprint(x - half, y - half, 2 * half, 2 * half)
        (labels,) = tee(self._labels(mark.text, x, y, half + 1.6) if mark.text else (), 1)
        return _Point(moved(self._marker(mark.shape), x, y), footprint, (x, y), labels)

    def _labels(self, text: str, x: float, y: float, clearance: float) -> Iterator[tuple[int, str]]:
        width, height = width_of(text, "bold") * self._size, self._size * 0.8
        for footprint, spot in self._space.spots(x, y, width, height, clearance):
            yield footprint, moved(self._label(text, spot), x, y)

    def _draw_label(self, text: str, spot: Spot) -> str:
        size, (left, bottom, distant) = self._size, spot
        width, height = width_of(text, "bold") * size, size * 0.8
        operators = f"1 g {rectangle(left, bottom, width, height)}f 0 g "
        if distant:
            end = min(max(0, left), left + width), min(max(0, bottom), bottom + height)
            if hypot(*end) > self._radius:
                operators += f"0.4 w {path([(0, 0), end])}S "
        return operators + self._pen.line(text, left, bottom + size * 0.05, size, "bold")


def _sharing_labels(marks: Sequence[Mark], spots: Sequence[tuple[float, float]]) -> Iterable[Mark]:
    """One mark for each spot that has text, carrying all the text of that spot."""
    merged: dict[tuple[float, float], Mark] = {}
    for mark, spot in zip(marks, spots, strict=True):
        if mark.text:
            other = merged.get(spot)
            merged[spot] = mark._replace(text=f"{other.text}, {mark.text}") if other else mark
    return merged.values()
