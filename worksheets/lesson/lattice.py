"""A lesson's numbers as whole-number arrays, for solving many versions or grid points at once."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from knn_core import Survey, UndefinedError, recommend, rounded
from knn_core.bulk import Integers, Mask
from knn_core.numbers import divide
from worksheets.lesson.setup import AS_WRITTEN, Point, Setup, Trial, Values, Variation, Wish
from worksheets.lesson.version import Version

NOT_RATED_CELL = -1


class Lattice:
    """Converts between a lesson's values and integers. Categories become their numbers."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.unit = 10**setup.places
        self._categorical = setup.method.distance == "hamming"
        self._not_rated = setup.features[0].low + NOT_RATED_CELL * setup.features[0].step
        reach = max(max(-f.low, f.high) for f in setup.features) * self.unit
        self.dtype: Any = np.int32 if reach < 2**29 else np.int64 if reach < 2**61 else object

    def integers(self, at: Values) -> Sequence[int]:
        if self._categorical:
            return [f.categories.index(v) for f, v in zip(self.setup.features, at, strict=True)]
        if self.setup.ratings:
            at = tuple(self._not_rated if value is None else value for value in at)
        return at if self.unit == 1 else [int(value * self.unit) for value in at]

    def values(self, integers: Sequence[int]) -> Values:
        if self._categorical:
            return tuple(
                f.categories[i] for f, i in zip(self.setup.features, integers, strict=True)
            )
        at = tuple(integers if self.unit == 1 else (divide(i, self.unit) for i in integers))
        return tuple(None if v == self._not_rated else v for v in at) if self.setup.ratings else at

    def array(self, sets: Iterable[Iterable[Point]]) -> Integers:
        integers = [[self.integers(row.at) for row in rows] for rows in sets]
        shape = (len(integers), len(integers[0]), len(self.setup.features))
        return np.array(integers, dtype=self.dtype).reshape(shape)

    def from_cells(self, cells: Integers) -> Integers:
        """Positions on the features' grids, given as cell numbers along the last axis."""
        features = self.setup.features
        lows = np.array([int(f.low * self.unit) for f in features], dtype=self.dtype)
        steps = np.array([int(f.step * self.unit) for f in features], dtype=self.dtype)
        positions: Integers = lows + cells.astype(self.dtype, order="F") * steps
        return positions

    @cached_property
    def grid(self) -> Integers:
        """Every grid point of one or two features, row by row from the bottom left."""
        shape = [feature.cells for feature in reversed(self.setup.features)]
        return self.from_cells(np.indices(shape).reshape(len(shape), -1).T[:, ::-1])


class Outcome(NamedTuple):
    """Answers as whole numbers, and whether each depends on a tie."""

    answer: Integers
    depends_on_tie: Mask


class Batch:
    """Many versions of one lesson: `rows` is (versions, examples, features), and so on."""

    def __init__(self, lattice: Lattice, rows: Integers, points: Integers) -> None:
        self.lattice, self.setup, self.rows, self.points = lattice, lattice.setup, rows, points
        self._surveys: dict[Variation, Survey] = {}
        self._recommendations: dict[Wish, Outcome] = {}
        self._left_out: dict[Variation, list[Survey]] = {}

    @classmethod
    def of(cls, versions: Sequence[Version]) -> "Batch":
        lattice = Lattice(versions[0].setup)
        rows = lattice.array(version.examples for version in versions)
        return cls(lattice, rows, lattice.array(version.points for version in versions))

    def only(self, chosen: Mask) -> "Batch":
        return Batch(self.lattice, self.rows[chosen], self.points[chosen])

    def at(self, positions: Integers) -> "Batch":
        """The same examples, with `positions` as the points of every version."""
        points = np.broadcast_to(positions, (len(self.rows), *positions.shape))
        return Batch(self.lattice, self.rows, points)

    def labels(self, variation: Variation = AS_WRITTEN) -> list[Any]:
        """Each example's label as its number among the lesson's labels."""
        labels = [example.label for example in variation.examples(self.setup.examples)]
        if self.setup.method.predict == "number":
            return labels
        return list(map(self.setup.labels.index, labels))

    def survey(self, variation: Variation = AS_WRITTEN) -> Survey:
        if variation not in self._surveys:
            method = variation.method(self.setup.method)
            rows = self._edited(variation) if variation.edits else self.rows
            self._surveys[variation] = Survey(rows, self.labels(variation), self.points, method)
        return self._surveys[variation]

    def trial(self, trial: Trial) -> tuple[Integers, Outcome]:
        """The true label of each row of a trial, and the answers for each (version, row)."""
        setup, variation = self.setup, trial.variation
        truths = np.array(
            [setup.labels.index(row.label) for row in trial.rows(setup.examples, setup.points)]
        )
        if trial.on == "test-set":
            answer, fragile, _ = self.survey(variation).verdicts(trial.k)
            return truths, Outcome(
                *(each[:, len(setup.new_points) :] for each in (answer, fragile))
            )
        if variation not in self._left_out:
            rows, method = self._edited(variation), variation.method(setup.method)
            self._left_out[variation] = [
                Survey(np.delete(rows, i, 1), np.delete(truths, i).tolist(), rows[:, [i]], method)
                for i in range(len(truths))
            ]
        each = [survey.verdicts(trial.k) for survey in self._left_out[variation]]
        return truths, Outcome(
            *(np.hstack([verdicts[part] for verdicts in each]) for part in (0, 1))
        )

    def recommendations(self, wish: Wish) -> Outcome:
        """Each version's prediction in hundredths. One that cannot be made counts as a tie."""
        if wish not in self._recommendations:
            answer, fragile = np.zeros(len(self.rows), int), np.ones(len(self.rows), np.bool_)
            for index, table in enumerate(self._tables):
                with suppress(UndefinedError):
                    found = recommend(table, *wish[:3], self.setup.method, wish.by)
                    answer[index] = rounded(found.prediction, 2) * 100
                    fragile[index] = found.vote.depends_on_tie or found.vote.k < wish.k
            self._recommendations[wish] = Outcome(answer, fragile)
        return self._recommendations[wish]

    @cached_property
    def _tables(self) -> list[list[Values]]:
        return [list(map(self.lattice.values, rows)) for rows in self.rows.tolist()]

    def _edited(self, variation: Variation) -> Integers:
        placed = {edit.id: edit.at for edit in variation.edits if edit.at}
        examples = variation.examples(self.setup.examples)
        rows = self.rows[:, [self.setup.index.get(example.id, 0) for example in examples]]
        for column, example in enumerate(examples):
            if example.id in placed:
                rows[:, column] = self.lattice.integers(placed[example.id])
        return rows


#: Gives a closed answer that is not a single vote, for each version of a batch.
Probe = Callable[[Batch], Outcome]
