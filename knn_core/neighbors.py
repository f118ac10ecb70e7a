"""Exact nearest neighbors in a large table.

Floating point makes a shortlist whose error is bounded. Integers then settle the order wherever
two estimates are too close to trust, so the result is the one that `Model` gives.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_core.bulk import Integers
from knn_core.distance import TERMS
from knn_core.method import Method, UndefinedError

Floats = NDArray[np.float64]
_PAIRS_AT_ONCE = 1 << 20
_LARGEST = 10**100  # squares of it stay within floating point


class Numbers:
    """A table as whole numbers: each column less its median, in units of its last decimal."""

    def __init__(self, rows: Sequence[Sequence[Any]]) -> None:
        if len(set(map(len, rows))) != 1 or not len(rows[0]):
            raise UndefinedError("give at least one row, all of one length")
        columns, self.denominators = zip(*map(_whole, zip(*rows, strict=True)), strict=True)
        self.whole: Integers = np.array(columns, dtype=object).T
        if np.abs(self.whole).max() > _LARGEST or max(self.denominators) > _LARGEST:
            raise UndefinedError("the values span more than 100 orders of magnitude")
        self.floats: Floats = self.whole.astype(np.float64)
        first: dict[tuple[int, ...], int] = {}
        #: For each row, the first row that has the same values.
        self.twin = np.array(
            [first.setdefault(r, i) for i, r in enumerate(zip(*columns, strict=True))]
        )


def _whole(column: Sequence[Any]) -> tuple[list[int], int]:
    try:
        # As in `exact`, a float counts as its shortest decimal. This way is three times as fast.
        ratios = [
            (
                each if isinstance(each, Decimal | Fraction) else Decimal(str(each))
            ).as_integer_ratio()
            for each in column
        ]
    except (ArithmeticError, ValueError):
        raise UndefinedError("every value must be a finite number") from None
    denominator = lcm(*{bottom for _, bottom in ratios})
    whole = [top * (denominator // bottom) for top, bottom in ratios]
    median = sorted(whole)[len(whole) // 2]
    return [value - median for value in whole], denominator


class Shortlists(NamedTuple):
    """For some points, at least every example as near as the k-th.

    The arrays run over (point, example) pairs: by point, then nearest first, equal distances in
    the order of the examples.
    """

    point: Integers  # counted from the first of these points
    example: Integers
    nearness: Integers  # rises along the arrays, and is equal just where there is a tie


def _cutoff(near: Floats, k: int) -> Floats:
    """For each point, a distance that takes in k examples and few more.

    The k-th smallest of many groups' minima is such a distance, and is quicker to find.
    """
    groups = min(10 * k, near.shape[1])
    grouped = near[:, : near.shape[1] // groups * groups].reshape(len(near), -1, groups)
    return np.partition(grouped.min(axis=1), k - 1, axis=1)[:, k - 1]


class Search:
    """Some rows of a table as examples, with any scaling fitted on them alone."""

    def __init__(self, numbers: Numbers, fitted_on: Integers, method: Method) -> None:
        if method.is_similarity or method.distance == "hamming":
            raise UndefinedError(f"a large table cannot be searched by {method.distance}")
        self._numbers, self._term = numbers, TERMS[method.distance]
        self._squared = method.distance != "manhattan"
        if method.scaling == "z-score" and not self._squared:
            raise UndefinedError("a large table cannot be searched by manhattan with z-score")
        whole = numbers.whole[fitted_on]
        if method.scaling == "z-score":
            divisors = len(whole) * (whole * whole).sum(axis=0) - whole.sum(axis=0) ** 2
        elif method.scaling == "min-max":
            divisors = self._term(whole.max(axis=0), whole.min(axis=0))
        else:
            divisors = [self._term(each, 0) for each in numbers.denominators]
        # Multiplying by the other divisors ranks as dividing by one's own does.
        common = lcm(*filter(None, divisors))
        self._weights = np.array([common // each if each else 0 for each in divisors], dtype=object)
        power = -0.5 if self._squared else -1
        self._scaled = numbers.floats * [float(each) ** power if each else 0 for each in divisors]
        self._error = 64 * (len(divisors) + 4) * np.finfo(np.float64).eps

    def nearest(self, examples: Integers, points: Integers, k: int) -> Iterator[Shortlists]:
        """Shortlists for `points`, a batch at a time. Both arguments are row numbers."""
        rows = self._scaled[examples]
        step = max(_PAIRS_AT_ONCE // len(rows), 1)
        for start in range(0, len(points), step):
            batch = points[start : start + step]
            for estimate in (self._by_products,) * self._squared + (self._by_gaps,):
                near, size = estimate(self._scaled[batch], rows)
                cutoff = _cutoff(near, k)
                slack = self._error * (size + np.abs(cutoff)) + 1e-150
                listed = np.flatnonzero(near <= (cutoff + slack)[:, None])
                # Far from the median, products lose the digits that tell neighbors apart.
                if (slack < 1e-6 * cutoff).all() or len(listed) < 4 * k * len(batch):
                    break
            point, example = np.divmod(listed, len(rows))
            estimates = near.ravel()[listed]
            order = np.lexsort((estimates, point))
            point, example, estimates = point[order], example[order], estimates[order]
            apart = np.r_[
                True, (np.diff(point) > 0) | (np.diff(estimates) > slack[point[1:]]), True
            ]
            doubtful = ~(apart[:-1] & apart[1:])
            rank = np.zeros(len(point), dtype=np.int64)
            rank[doubtful] = self._exact_ranks(batch[point[doubtful]], examples[example[doubtful]])
            nearness = apart[:-1].cumsum() * len(point) + rank
            order = np.lexsort((example, nearness))
            yield Shortlists(point[order], example[order], nearness[order])

    def _by_products(self, points: Floats, rows: Floats) -> tuple[Floats, Floats]:
        """Squared distances from one matrix product, and what each point's error scales with."""
        size = (points * points).sum(axis=1)
        near = (-2 * points) @ rows.T
        near += (rows * rows).sum(axis=1)
        near += size[:, None]
        return near, size

    def _by_gaps(self, points: Floats, rows: Floats) -> tuple[Floats, Floats]:
        """Distances feature by feature, which is slower and more precise."""
        near = np.zeros((len(points), len(rows)))
        for own, others in zip(points.T, np.ascontiguousarray(rows.T), strict=True):
            near += self._term(own[:, None], others)
        return np.sqrt(near) if self._squared else near, np.abs(points).sum(axis=1)

    def _exact_ranks(self, points: Integers, examples: Integers) -> Integers:
        """For pairs of rows, the place of each pair's exact distance among all of them."""
        whole, twin = self._numbers.whole, self._numbers.twin
        pairs, repeats = np.unique(twin[points] * len(twin) + twin[examples], return_inverse=True)
        first, second = np.divmod(pairs, len(twin))
        totals = np.zeros(len(pairs), dtype=object)
        for column, weight in zip(whole.T, self._weights, strict=True):
            totals += self._term(column[first], column[second]) * weight
        places = {total: place for place, total in enumerate(sorted(set(totals)))}
        ranks: Integers = np.array([places[total] for total in totals], dtype=np.int64)[repeats]
        return ranks
