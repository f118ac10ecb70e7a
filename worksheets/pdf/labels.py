"""Finding a place for each point's label where it overlaps nothing."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot
from typing import NamedTuple

_CELL = 1.5  # points
_BORDER = 20.0  # how far outside the plot is tracked
_DIRECTIONS = ((1, 1), (-1, 1), (1, -1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1))


class Spot(NamedTuple):
    """A label's lower left corner. A `distant` one needs a line to its point."""

    x: float
    y: float
    footprint: int
    distant: bool


class Occupancy:
    """Areas of a plot as bits of one integer, so that an overlap test is a single `&`."""

    def __init__(self, width: float, height: float, overhang: float) -> None:
        self._width, self._height, self._overhang = width, height, overhang
        self._columns = ceil((width + 2 * _BORDER) / _CELL) + 1
        self._spots = lru_cache(maxsize=1 << 13)(self._ring)

    def footprint(self, x: float, y: float, width: float, height: float) -> int:
        left, bottom = (max(floor((edge + _BORDER) / _CELL), 0) for edge in (x, y))
        right, top = (ceil((edge + _BORDER) / _CELL) for edge in (x + width, y + height))
        row = (1 << max(right - left, 0)) - 1
        rows = ((1 << self._columns * max(top - bottom, 0)) - 1) // ((1 << self._columns) - 1)
        return row * rows << bottom * self._columns + left

    def along(self, points: Iterable[tuple[float, float]]) -> int:
        """The footprint of a line through `points`."""
        bits = 0
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = min(ceil(hypot(x1 - x0, y1 - y0) / _CELL) + 1, 1000)
            for step in range(steps + 1):
                x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
                if 0 <= x <= self._width and 0 <= y <= self._height:
                    bits |= self.footprint(x, y, 0.1, 0.1)
        return bits

    def find(
        self, taken: int, x: float, y: float, width: float, height: float, clearance: float
    ) -> Spot | None:
        """The nearest free place beside the point (x, y), if there is one."""
        for distance in range(6):
            for spot in self._spots(x, y, width, height, clearance, distance):
                if not spot.footprint & taken:
                    return spot
        return None

    def _ring(
        self, x: float, y: float, width: float, height: float, clearance: float, distance: int
    ) -> tuple[Spot, ...]:
        spots = (
            Spot(left, bottom, self.footprint(left, bottom, width, height), distance > 0)
            for left, bottom in _corners(x, y, width, height, clearance + distance * height)
            if 0 < left < self._width + self._overhang - width
            and 0 < bottom < self._height + self._overhang - height
        )
        # Those inside the frame come first.
        return tuple(
            sorted(spots, key=lambda s: s.x + width > self._width or s.y + height > self._height)
        )


def _corners(
    x: float, y: float, width: float, height: float, reach: float
) -> Iterator[tuple[float, float]]:
    for across, up in _DIRECTIONS:
        rise = reach if not across else reach - height * 0.45
        left = x + across * (reach + width / 2) - width / 2
        yield left, y + up * (rise + height / 2) - height / 2
