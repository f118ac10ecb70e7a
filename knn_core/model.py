"""Stored examples, and the ranking of a new point against them."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from knn_core.distance import TERMS, Steps, centered, cosine
from knn_core.method import Method, UndefinedError
from knn_core.numbers import Exact, divide, exact, root, rounded, settle, significant
from knn_core.scaling import Scale, fit_scale
from knn_core.vote import Ballot, Label, Vote, decide

Row = tuple[Any, ...]


class Rounding(NamedTuple):
    """How a person rounds on the way: decimal places, and significant digits for weights."""

    values: int
    distances: int
    weights: int


class Model:
    """Labeled examples and a method. Values may be ints, floats, decimals or their text.

    All arithmetic is exact, unless `rounding` asks for the steps to be rounded as on paper.

    >>> model = Model([(7, 8), (8, 7), (11, 4)], ["orange", "orange", "grapefruit"])
    >>> ranking = model.rank((9, 6))
    >>> ranking.distances
    [4, 2, 4]
    >>> vote = ranking.vote(2)
    >>> vote.neighbors, vote.answer, vote.depends_on_tie
    ((1, 0, 2), 'orange', True)

    Raises:
        UndefinedError: If the rows are ragged or missing, or one has no similarity to anything.
    """

    def __init__(
        self,
        rows: Iterable[Sequence[Any]],
        labels: Iterable[Label],
        method: Method | None = None,
        rounding: Rounding | None = None,
    ) -> None:
        self.method = method = method or Method()
        self.rounding = rounding
        self.labels = list(map(exact, labels) if method.predict == "number" else labels)
        written = [self._read(row) for row in rows]
        if len(written) != len(self.labels) or len(set(map(len, written))) != 1:
            raise UndefinedError("give at least one row, all of one length, each with a label")
        self.scales: list[Scale] = []
        if method.scaling != "none":
            self.scales = [self._fit(column) for column in zip(*written, strict=True)]
        #: The decimals that values and distances are rounded to; None where they are exact.
        self.value_places = self.distance_places = None
        if rounding and (self.scales or method.distance == "pearson"):
            self.value_places = rounding.values
        if rounding and (self.scales or (method.takes_roots and not self._is_gap(written))):
            self.distance_places = rounding.distances
        #: The examples as they are measured: scaled and, for Pearson, centered.
        self.rows = written
        if self.scales or method.is_similarity:
            self.rows = [self._prepare(row, index) for index, row in enumerate(written)]

    def rank(self, point: Sequence[Any]) -> "Ranking":
        """Measure `point` against every example."""
        if len(point) != len(self.rows[0]):
            raise UndefinedError(f"the point has {len(point)} values, not {len(self.rows[0])}")
        return Ranking(self, self._prepare(self._read(point)))

    def _is_gap(self, rows: Sequence[Row]) -> bool:
        return self.method.distance == "euclidean" and len(rows[0]) == 1

    def _read(self, row: Sequence[Any]) -> Row:
        return tuple(row if self.method.distance == "hamming" else map(exact, row))

    def _fit(self, column: Sequence[Exact]) -> Scale:
        scale = fit_scale(column, self.method.scaling)
        if self.rounding and self.method.scaling == "z-score":
            places = self.rounding.values
            return Scale(rounded(scale.offset, places), significant(scale.divisor, places + 1))
        return scale

    def _prepare(self, row: Row, example: int | None = None) -> Row:
        if self.scales:
            row = tuple(map(Scale.apply, self.scales, row))
        if self.method.distance == "pearson":
            row = centered(row)
        if self.value_places is not None:
            row = tuple(rounded(value, self.value_places) for value in row)
        if self.method.is_similarity and not any(map(settle, row)):
            same = "all the same" if self.method.distance == "pearson" else "all 0"
            after = " after scaling" if self.scales else ""
            message = (
                f"its values are {same}{after}, so it has no {self.method.distance} similarity"
            )
            raise UndefinedError(message, example)
        return row


class Ranking:
    """One point measured against every example of a `Model`.

    Attributes:
        point: The point as it is measured, after any scaling.
        distances: The distance, or similarity, to each example, in row order.
        nearness: A key for each example. Smaller is nearer, and equal keys are a tie.
        order: The row indices, nearest first, equal distances in row order.
    """

    def __init__(self, model: Model, point: Row) -> None:
        self.model, self.point = model, point
        method, term = model.method, TERMS[model.method.distance]
        self._totals: list[Exact] = [sum(map(term, point, row)) for row in model.rows]
        self.distances = self.nearness = self._totals
        if method.is_similarity:
            self.distances = [cosine(point, row) for row in model.rows]
        elif method.distance == "euclidean":
            self.distances = list(map(root, self._totals))
        if (places := model.distance_places) is not None:
            self.distances = self.nearness = [rounded(each, places) for each in self.distances]
        if method.is_similarity:
            self.nearness = [-settle(similarity) for similarity in self.distances]
        elif method.scaling == "z-score":
            self.nearness = list(map(settle, self.nearness))
        self.order = sorted(range(len(model.rows)), key=self.nearness.__getitem__)
        self._votes: dict[int, Vote] = {}

    def steps(self, example: int) -> Steps:
        """The working to one example."""
        method, row = self.model.method, self.model.rows[example]
        has_gaps = not method.is_similarity and method.distance != "hamming"
        gaps = tuple(map(TERMS["manhattan"], self.point, row)) if has_gaps else ()
        terms = tuple(+term for term in map(TERMS[method.distance], self.point, row))
        return Steps(gaps, terms, self._totals[example], self.distances[example])

    def vote(self, k: int) -> Vote:
        """The answer from the `k` nearest examples, by the method's tie rule."""
        if k not in self._votes:
            if not 1 <= k <= len(self.order):
                raise UndefinedError(f"k must be from 1 to {len(self.order)}, not {k}")
            nearness, labels = self.nearness, self.model.labels
            cutoff = nearness[self.order[k - 1]]
            near = self.order[: bisect_right(self.order, cutoff, lo=k, key=nearness.__getitem__)]
            ballots = [Ballot(row, nearness[row], labels[row], self._weight(row)) for row in near]
            self._votes[k] = decide(ballots, k, self.model.method)
        return self._votes[k]

    def _weight(self, example: int) -> Exact:
        weights, rounding = self.model.method.weights, self.model.rounding
        if weights == "equal":
            return 1
        if not self.nearness[self.order[0]]:
            return 0 if self.nearness[example] else 1  # exact matches alone vote
        weight = divide(1, self.distances[example] ** (2 if weights == "inverse-square" else 1))
        return significant(weight, rounding.weights) if rounding else weight
