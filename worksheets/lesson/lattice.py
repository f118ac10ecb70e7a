"""A lesson's numbers as whole-number arrays, for solving many versions or grid points at once."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from knn_core import Survey
from knn_core.bulk import Integers, Mask
from knn_core.numbers import divide
from worksheets.lesson.setup import AS_WRITTEN, Point, Setup, Values, Variation
from worksheets.lesson.version import Version


class Lattice:
    """Converts between a lesson's values and integers. Categories become their numbers."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.unit = 10**setup.places
        self._categorical = setup.method.distance == "hamming"
        reach = max(max(-f.low, f.high) for f in setup.features) * self.unit
        self.dtype: Any = np.int32 if reach < 2**29 else np.int64 if reach < 2**61 else object

    def integers(self, at: Values) -> Sequence[int]:
        if self._categorical:
            return [f.categories.index(v) for f, v in zip(self.setup.features, at, strict=True)]
        return at if self.unit == 1 else [int(value * self.unit) for value in at]

    def values(self, integers: Sequence[int]) -> Values:
        if self._categorical:
            return tuple(
                f.categories[i] for f, i in zip(self.setup.features, integers, strict=True)
            )
        return tuple(integers if self.unit == 1 else (divide(i, self.unit) for i in integers))

    def array(self, sets: Iterable[Iterable[Point]]) -> Integers:
        return np.array(
            [[self.integers(row.at) for row in rows] for rows in sets], dtype=self.dtype
        )

    def from_cells(self, cells: Integers) -> Integers:
        """Positions on the features' grids, given as cell numbers along the last axis."""
        features = self.setup.features
        lows = np.array([int(f.low * self.unit) for f in features], dtype=self.dtype)
        steps = np.array([int(f.step * self.unit) for f in features], dtype=self.dtype)
        positions: Integers = lows + cells.astype(self.dtype) * steps
        return positions

    @cached_property
    def grid(self) -> Integers:
        """Every grid point of one or two features, row by row from the bottom left."""
        shape = [feature.cells for feature in reversed(self.setup.features)]
        return self.from_cells(np.indices(shape).reshape(len(shape), -1).T[:, ::-1])


class Batch:
    """Many versions of one lesson: `rows` is (versions, examples, features), and so on."""

    def __init__(self, lattice: Lattice, rows: Integers, points: Integers) -> None:
        self.lattice, self.setup, self.rows, self.points = lattice, lattice.setup, rows, points
        self._surveys: dict[Variation, Survey] = {}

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

    def _edited(self, variation: Variation) -> Integers:
        placed = {edit.id: edit.at for edit in variation.edits if edit.at}
        examples = variation.examples(self.setup.examples)
        rows = self.rows[:, [self.setup.index.get(example.id, 0) for example in examples]]
        for column, example in enumerate(examples):
            if example.id in placed:
                rows[:, column] = self.lattice.integers(placed[example.id])
        return rows
