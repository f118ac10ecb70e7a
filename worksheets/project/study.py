"""Every figure that a student gets from one data set, worked out when first asked for."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations

import numpy as np

from knn_core import Confusion, Method
from knn_core.validation import Score, Trial, Validator, stratified_folds
from worksheets.blocks import CLASS_SHAPES
from worksheets.datasets import Dataset, Record
from worksheets.datasets.chance import Chance
from worksheets.project.model import ProjectData
from worksheets.project.split import FOLDS, Split

_MOST_FEATURES_PLOTTED, _MOST_ROWS_PLOTTED = 4, 200


def _method(scaled: bool) -> Method:
    return Method("euclidean", "z-score" if scaled else "none", ties="exactly-k")


def mean(scores: Sequence[Score], field: str = "right") -> Fraction:
    """The mean of the folds' accuracies, or of the `least` or `most` that they could be."""
    return sum(Fraction(getattr(score, field), score.total) for score in scores) / Fraction(FOLDS)


class Study:
    """A data set, its split, and its scores. `scaled` always means standardized."""

    def __init__(
        self, spec: ProjectData, name: str, data: Dataset, split: Split, k: int, largest_k: int
    ) -> None:
        self.spec, self.name, self.data, self.split = spec, name, data, split
        self.k, self.ks = k, range(1, largest_k + 1)
        self.labels = [record.label for record in data.records]
        self.classes = sorted(set(self.labels))
        self.test = cache(self._test)
        self._folds = cache(self._cross_validate)

    @cached_property
    def _validator(self) -> Validator:
        return Validator([record.values for record in self.data.records], self.labels)

    def _test(self, scaled: bool) -> Trial:
        split = self.split
        return self._validator.test(split.training, split.testing, _method(scaled), self.ks[-1])

    def _cross_validate(self, scaled: bool) -> list[Trial]:
        folds, order = self.split.folds, self.split.training
        return self._validator.cross_validate(folds, _method(scaled), self.ks[-1], order)

    def sizes(self, rows: Sequence[int] | None = None) -> dict[str, int]:
        """How many of `rows`, or of all rows, are in each class."""
        counts = Counter(self.labels if rows is None else (self.labels[row] for row in rows))
        return {label: counts[label] for label in self.classes}

    def score(self, scaled: bool, k: int | None = None) -> Score:
        return self.test(scaled).score(k or self.k)

    def folds(self, scaled: bool, k: int | None = None) -> list[Score]:
        return [trial.score(k or self.k) for trial in self._folds(scaled)]

    def folds_of_all_rows(self, scaled: bool) -> list[Score]:
        folds = stratified_folds(self.labels, FOLDS)
        trials = self._validator.cross_validate(folds, _method(scaled), self.k)
        return [trial.score(self.k) for trial in trials]

    def confusion(self, scaled: bool) -> Confusion:
        truths = [self.labels[row] for row in self.split.testing]
        return Confusion(truths, self.test(scaled).answers(self.k), self.classes)

    def tied_rows(self, scaled: bool) -> list[tuple[str, list[str]]]:
        """The true class and the possible answers of each test row that a tie decides."""
        rows = zip(self.split.testing, self.test(scaled).possible(self.k), strict=True)
        return [(self.labels[row], answers) for row, answers in rows if len(answers) > 1]

    @cached_property
    def training_score(self) -> Score:
        """k = 1 on its own training rows: perfect, unless equal rows have different labels."""
        rows = self.split.training
        return self._validator.test(rows, rows, _method(False), 1).score(1)

    @cached_property
    def deviations(self) -> dict[str, float]:
        """Each feature's standard deviation over the training rows, widest first."""
        values = np.array([self.data.records[row].values for row in self.split.training], float)
        found = zip(self.data.features, values.std(axis=0).tolist(), strict=True)
        return dict(sorted(found, key=lambda pair: -pair[1]))

    @cached_property
    def chosen_k(self) -> int:
        """The smallest k with the best mean in cross-validation, when standardized."""
        return max(self.ks, key=lambda k: mean(self.folds(True, k)))

    @cached_property
    def acceptable_ks(self) -> list[int]:
        """Each k that would be chosen if ties in distance fell its way, and against the rest."""
        floors = [(mean(self.folds(True, k), "least"), -k) for k in self.ks]
        return [k for k in self.ks if (mean(self.folds(True, k), "most"), -k) >= max(floors)]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(range(min(len(self.data.features), _MOST_FEATURES_PLOTTED)), 2))

    @cached_property
    def plotted(self) -> list[Record]:
        """The rows that a printed plot has room and shapes for."""
        shown = dict(Counter(self.labels).most_common(len(CLASS_SHAPES)))
        rows = [record for record in self.data.records if record.label in shown]
        return sorted(Chance("plot").shuffled(rows)[:_MOST_ROWS_PLOTTED])

    @cached_property
    def best_pair(self) -> tuple[int, int]:
        """The plotted pair that does best in cross-validation when both axes are scaled."""
        labels = [record.label for record in self.plotted]
        folds = stratified_folds(labels, FOLDS)
        k = min(self.k, len(labels) // 2)

        def merit(pair: tuple[int, int]) -> Fraction:
            table = Validator([[row.values[at] for at in pair] for row in self.plotted], labels)
            return mean([trial.score(k) for trial in table.cross_validate(folds, _method(True), k)])

        return max(self.pairs, key=merit)
