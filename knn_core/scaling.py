"""Putting features on a common scale."""

from collections.abc import Sequence
from typing import NamedTuple

from knn_core.distance import centered, sum_of_squares
from knn_core.method import Scaling
from knn_core.numbers import Exact, divide, root


class Scale(NamedTuple):
    """For one feature, scaled = (value - offset) / divisor."""

    offset: Exact
    divisor: Exact

    def apply(self, value: Exact) -> Exact:
        """The scaled value."""
        return divide(value - self.offset, self.divisor) if self.divisor else 0


def fit_scale(column: Sequence[Exact], scaling: Scaling) -> Scale:
    """The minimum and range, or the mean and population deviation, of one feature.

    A constant column tells the examples nothing apart: its divisor is 0, and it scales to 0.

    >>> fit_scale([2, 4, 12], "min-max")
    Scale(offset=2, divisor=10)
    """
    if scaling == "min-max":
        return Scale(min(column), max(column) - min(column))
    deviation = root(divide(sum_of_squares(centered(column)), len(column)))
    return Scale(divide(sum(column), len(column)), deviation)
