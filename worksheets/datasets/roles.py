"""Telling from a table's content which columns are its label, its id and its features."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from worksheets.datasets.columns import Columns, bare, tidy, words
from worksheets.datasets.numbers import readings
from worksheets.datasets.rows import check_size
from worksheets.problems import refusal

MOST_LABELS = 20
_UNIT_AT_END = re.compile(r" ?(?:[^\W\d]|[%°/]){1,5}$")
_LONGEST_ID = 16
_CELLS_SAMPLED = 200


class Roles(NamedTuple):
    """Headers, in the table's order."""

    label: str
    id: str | None
    features: list[str]


class _Column:
    def __init__(self, name: str, cells: list[str]) -> None:
        self.name, self.cells = name, cells
        self.counts = Counter(cell.casefold() for cell in cells)

    @cached_property
    def is_numeric(self) -> bool:
        """A few faulty cells do not count against it: they are reported when it is read."""
        sample = self.cells[:_CELLS_SAMPLED]
        if len(self.counts) > len(self.cells) // 2:  # "7 cm" is a faulty number; "7 B" a label
            sample = [_UNIT_AT_END.sub("", cell) for cell in sample]
        return 2 * sum(bool(readings(cell)) for cell in sample) > len(sample)

    @property
    def could_label(self) -> bool:
        most = len(self.cells) if bare(self.name) in words("label") else len(self.cells) // 2
        return 2 <= len(self.counts) <= min(most, MOST_LABELS)

    @property
    def names_rows(self) -> bool:
        """Whether it says which row this is, by its header or by counting up."""
        name = bare(self.name).rstrip(".")
        # "Leaf number" may be a count of leaves, so most such headers need different values too.
        if name == "id" or name.endswith(" id"):
            return True
        if name.rpartition(" ")[2] in words("id") and len(self.counts) == len(self.cells):
            return True
        numbers = [int(cell) for cell in self.cells if cell.isdecimal() and len(cell) < 10]
        rises = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
        return rises >= max(0.8 * len(self.cells), 4)

    @property
    def label_rank(self) -> tuple[int, bool]:
        known = words("label")
        rank = known.index(bare(self.name)) if bare(self.name) in known else len(known)
        return rank, self.is_numeric


def guess_roles(columns: Columns) -> Roles:
    """Raises `InputError` if the table has no header, no labels or no numbers."""
    check_size(columns, features=1)
    rows = columns.body
    every = (
        _Column(name, [cell for row in rows if (cell := tidy(row.cell(at)))])
        for at, name in enumerate(columns.names)
    )
    filled = [column for column in every if column.name and 2 * len(column.cells) > len(rows)]
    place = columns.place(columns.header)
    numeric = [column for column in filled if column.is_numeric]
    if numeric and all(readings(column.name) for column in numeric):
        hint = "Add a row above the data with a name, in words, for each column."
        raise refusal(place, "the table has no header row", hint)
    naming = [column for column in filled if column.names_rows]
    # Of columns that are alike in all else, the last is the label, as is the custom.
    labels = [column for column in reversed(filled) if column.could_label and column not in naming]
    label = min(labels, key=lambda column: column.label_rank, default=None)
    if not label or (label.label_rank == (len(words("label")), True) and label != filled[-1]):
        hint = (
            f"Add a column headed Label that sorts the rows into 2 to {MOST_LABELS} kinds."
            f"{columns.other_sheets}"
        )
        raise refusal(place, "no column of the table looks like labels", hint)
    features = [
        column.name
        for column in numeric
        if column not in (label, *naming) and len(column.counts) > 1
    ]
    if not features:
        hint = "Write digits only in the cells, and put any unit in the header."
        raise refusal(place, "no column of the table holds measurements", hint)
    ids = (
        column.name
        for column in (*naming, *filled)
        if len(column.counts) == len(rows)
        and max(map(len, column.cells)) <= _LONGEST_ID
        and column.name not in (label.name, *features)
    )
    return Roles(label.name, next(ids, None), features)
