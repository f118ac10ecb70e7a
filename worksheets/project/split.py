"""Dividing a table into a test set and five folds of training rows."""

import csv
from collections import Counter
from math import ceil
from typing import NamedTuple

from knn_core.validation import stratified_folds
from worksheets.datasets import Dataset
from worksheets.datasets.chance import Chance
from worksheets.datasets.roles import MOST_LABELS
from worksheets.problems import Place, Problems, suggest
from worksheets.project.model import ProjectData
from worksheets.spec.sources import DATA_SETS, Source

FOLDS = 5
TEST = "test"
FEWEST_ROWS, FEWEST_IN_A_CLASS = 12, 4


class Split(NamedTuple):
    """Row numbers. `training` is in the order that the classifier meets it, which settles ties.

    `loader` names a data set that students load from scikit-learn and split there themselves.
    """

    training: list[int]
    testing: list[int]
    folds: list[list[int]]
    loader: str | None = None

    @property
    def largest_k(self) -> int:
        """The fewest rows that any fold is trained on."""
        return len(self.training) - max(map(len, self.folds))


def check_divisible(spec: ProjectData, data: Dataset, problems: Problems) -> None:
    sizes = Counter(record.label for record in data.records)
    if len(data.features) < 2:
        problems.add(spec.place, "a project plots pairs of features", "Name at least two.")
    if len(data.records) < FEWEST_ROWS:
        message = f"a project needs {FEWEST_ROWS} rows, and this table has {len(data.records)}"
        problems.add(Place(data.file), message, "Add rows, or make a paper lesson from it.")
    elif not 2 <= len(sizes) <= MOST_LABELS:
        message = f"a project needs 2 to {MOST_LABELS} labels, and this column has {len(sizes):,}"
        problems.add(spec.label.place, message, "Check that `label` names the right column.")
    else:
        common = [label for label, size in sizes.items() if size >= FEWEST_IN_A_CLASS]
        for record in (record for record in data.records if record.label not in common):
            message = (
                f"the label '{record.label}' is on only {sizes[record.label]} of the rows, and a "
                f"project needs {FEWEST_IN_A_CLASS} to train and test on"
            )
            hint = f"Add rows, or mend its spelling. {suggest(record.label, common)}"
            problems.add(data.text("", record, data.label_name).place, message, hint)


def split_of(spec: ProjectData, data: Dataset, source: Source) -> Split:
    """scikit-learn's split for a bundled data set that is used whole, and else a seeded one."""
    if source.path and source.path.parent == DATA_SETS and not spec.seed:
        header = next(csv.reader(source.data.decode().splitlines()))
        if header[1:] == [*data.features, data.label_name]:
            return _shipped(source.path.stem)
    return _dealt([record.label for record in data.records], Chance(spec.seed or "1"))


def _shipped(name: str) -> Split:
    lines = (DATA_SETS / "splits" / f"{name}.csv").read_text(encoding="utf-8").splitlines()
    fold_of = {int(row) - 1: fold for row, fold in csv.reader(lines[1:])}
    testing, *folds = (
        [row for row, fold in fold_of.items() if fold == wanted]
        for wanted in (TEST, *map(str, range(1, FOLDS + 1)))
    )
    return Split([row for row, fold in fold_of.items() if fold != TEST], testing, folds, name)


def _dealt(labels: list[str], chance: Chance) -> Split:
    """Taking 30% at even steps through the rows, class by class, gives each class its share."""
    total, wanted = len(labels), ceil(len(labels) * 3 / 10)
    rows = sorted(chance.shuffled(range(total)), key=labels.__getitem__)
    testing = {rows[(2 * step + 1) * total // (2 * wanted)] for step in range(wanted)}
    rest = [row for row in rows if row not in testing]
    folds = stratified_folds([labels[row] for row in rest], FOLDS)
    return Split(sorted(rest), sorted(testing), [sorted(rest[at] for at in fold) for fold in folds])
