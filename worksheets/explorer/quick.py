"""Restating a method so that it ranks exactly as before, fast enough for a class at once."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm

from knn_core import Exact, Method
from knn_core.numbers import root
from knn_core.scaling import fit_scale
from worksheets.lesson.setup import Feature, Point, Values


class QuickMeasure:
    """Whole numbers in place of decimals and min-max fractions, and squares in place of roots.

    Attributes:
        method: What to give the solver, with `rows` and points from `whole`.
        spans: How much of each feature makes one unit of distance; 0 if it is ignored.
    """

    def __init__(
        self, features: Sequence[Feature], examples: Sequence[Point], method: Method
    ) -> None:
        self.method = method
        self.spans: list[Exact] = [1] * len(features)
        if method.scaling != "none":
            columns = zip(*(example.at for example in examples), strict=True)
            self.spans = [fit_scale(column, method.scaling).divisor for column in columns]
        weights = [Fraction(1)] * len(features)
        if method.scaling == "min-max" and not method.is_similarity:
            weights = [Fraction(1, span) if span else Fraction(0) for span in self.spans]
            self.method = replace(method, scaling="none")
        pairs = zip(features, weights, strict=True)
        self._unit = lcm(
            *((w * each).denominator for f, w in pairs for each in (f.low, f.high, f.step))
        )
        self._factors = [weight * self._unit for weight in weights]
        # Gaps are the same from any origin, and the middle keeps their squares within 64 bits.
        self._origin = [0 if method.is_similarity else f.value(f.cells // 2) for f in features]
        self.rows = [self.whole(example.at) for example in examples]
        self._squares = method.distance == "euclidean" and method.weights == "equal"
        self._power = 2 if method.distance == "squared-euclidean" else 1
        if self._squares:
            self.method = replace(self.method, distance="squared-euclidean")

    def whole(self, at: Values) -> list[int]:
        each = zip(at, self._origin, self._factors, strict=True)
        return [int((value - origin) * factor) for value, origin, factor in each]

    def distance(self, measured: Exact) -> Exact:
        """What the original method gives, where the solver gave `measured`."""
        distance = root(measured) if self._squares else measured
        if self.method.scaling != "none" or self.method.is_similarity:
            return distance  # these do not depend on the unit
        return Fraction(distance, self._unit**self._power)
