"""Round numbers for axes."""

from fractions import Fraction
from math import ceil, floor

from knn_core import Exact, exact

_MOST_GRIDLINES = 25
MOST_STRETCH = 3  # how much longer one axis may be than the other before steps are unequal


def tick_step(span: Exact, grid_step: Exact) -> Exact:
    """The grid's own step if it gives few enough lines, and else a 1, 2 or 5 that gives 12."""
    if span < grid_step * _MOST_GRIDLINES:
        return grid_step
    power = Fraction(10) ** (len(str(ceil(span * 10**30))) - 33)
    return next(exact(power * n) for n in (1, 2, 5, 10, 20, 50, 100) if span <= 12 * power * n)


def round_range(least: Exact, most: Exact, grid_step: Exact) -> tuple[Exact, Exact]:
    """A range with round ends and a little room around the data, from 0 if that is near."""
    low = 0 if 0 <= least <= (most - least) / 2 else least - grid_step
    high = most + grid_step
    step = tick_step(high - low, grid_step)
    return exact(floor(Fraction(low) / step) * step), exact(ceil(Fraction(high) / step) * step)


def ticks(low: Exact, high: Exact, grid_step: Exact) -> list[Exact]:
    step = tick_step(high - low, grid_step)
    if step == grid_step:
        return [exact(low + n * step) for n in range(int((high - low) // step) + 1)]
    return [exact(n * step) for n in range(ceil(Fraction(low) / step), int(high // step) + 1)]
