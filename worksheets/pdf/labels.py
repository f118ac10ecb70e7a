"""Finding a place for each point's label where it overlaps nothing."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, floor, hypot
from typing import NamedTuple

_CELL = 1.5  # points
_BORDER = 20.0  # how far outside the plot is tracked
_DIRECTIONS = ((1, 1), (-1, 1), (1, -1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1))


class Spot(NamedTuple):
    """A label's lower left corner, from its point. A `distant` one needs a line to that point."""

    x: float
    y: float
    distant: bool


class Occupancy:
    """Areas of a plot as bits of one integer, so that an overlap test is a single `&`."""

    def __init__(self, width: float, height: float, overhang: float) -> None:
        self._width, self._height, self._overhang = width, height, overhang
        self._columns = ceil((width + 2 * _BORDER) / _CELL) + 1
        self._block = cache(self._bits)

    def footprint(self, x: float, y: float, width: float, height: float) -> int:
        left, bottom = max(floor((x + _BORDER) / _CELL), 0), max(floor((y + _BORDER) / _CELL), 0)
        right, top = ceil((x + width + _BORDER) / _CELL), ceil((y + height + _BORDER) / _CELL)
        return self._block(right - left, top - bottom) << bottom * self._columns + left

    def _bits(self, across: int, up: int) -> int:
        rows = ((1 << self._columns * max(up, 0)) - 1) // ((1 << self._columns) - 1)
        return ((1 << max(across, 0)) - 1) * rows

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

    def spots(
        self, x: float, y: float, width: float, height: float, clearance: float
    ) -> Iterator[tuple[int, Spot]]:
        """Each place for a label beside the point (x, y), nearest first, with its footprint."""
        right, top = self._width - width, self._height - height
        for distance in range(6):
            overhanging = []
            for spot in _ring(width, height, clearance, distance):
                left, bottom = x + spot.x, y + spot.y
                if 0 < left <= right and 0 < bottom <= top:
                    yield self.footprint(left, bottom, width, height), spot
                elif 0 < left < right + self._overhang and 0 < bottom < top + self._overhang:
                    overhanging.append((self.footprint(left, bottom, width, height), spot))
            yield from overhanging


@lru_cache(maxsize=1 << 10)
def _ring(width: float, height: float, clearance: float, distance: int) -> list[Spot]:
    reach, spots = clearance + distance * height, []
    for across, up in _DIRECTIONS:
        rise = reach if not across else reach - height * 0.45
        left = across * (reach + width / 2) - width / 2
        spots.append(Spot(left, up * (rise + height / 2) - height / 2, distance > 0))
    return spots
