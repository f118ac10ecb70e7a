"""The measure between two rows, with the steps a student writes down."""

from collections.abc import Callable, Sequence
from operator import mul, ne
from typing import Any, NamedTuple

from knn_core.method import Distance, UndefinedError
from knn_core.numbers import Exact, divide, root


def _gap(a: Any, b: Any) -> Any:
    return abs(a - b)


def _squared_gap(a: Any, b: Any) -> Any:
    return (a - b) ** 2


# What each feature adds to the total. These work on numbers and on numpy arrays alike.
TERMS: dict[Distance, Callable[[Any, Any], Any]] = {
    "manhattan": _gap,
    "euclidean": _squared_gap,
    "squared-euclidean": _squared_gap,
    "hamming": ne,
    "cosine": mul,
    "pearson": mul,
}


class Steps(NamedTuple):
    """The working from a point to one example.

    `terms` are added to make `total`: gaps, squared gaps, mismatches (1 or 0) or products.
    `gaps` is empty for categories and similarities.
    """

    gaps: tuple[Exact, ...]
    terms: tuple[Exact, ...]
    total: Exact
    distance: Exact


def sum_of_squares(row: Sequence[Exact]) -> Exact:
    """The squared length of a row."""
    return sum(value * value for value in row)


def centered(row: Sequence[Exact]) -> tuple[Exact, ...]:
    """The row less its own mean. Pearson similarity is the cosine of centered rows."""
    mean = divide(sum(row), len(row))
    return tuple(value - mean for value in row)


def cosine(a: Sequence[Exact], b: Sequence[Exact]) -> Exact:
    """Cosine similarity, from -1 to 1.

    >>> cosine((3, 4), (4, 3))
    Fraction(24, 25)
    """
    lengths = sum_of_squares(a) * sum_of_squares(b)
    if not lengths:
        raise UndefinedError("a row of zeros has no direction to compare")
    product = sum(map(mul, a, b))
    size = root(divide(product * product, lengths))
    return size if product >= 0 else -size
