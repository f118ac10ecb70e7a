"""A table's rows as ids, exact values and labels. Nothing missing is ever guessed."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from worksheets.datasets.columns import Columns, tidy, words
from worksheets.datasets.numbers import readings, settled
from worksheets.fields import Text
from worksheets.problems import InputError, Place, Problem, refusal
from worksheets.tables import Mark, Row

MOST_ROWS, MOST_FEATURES, MOST_VALUES = 20_000, 100, 500_000
MOST_NAME_LENGTH, MOST_HEADER_LENGTH = 40, 80
_MOST_REPORTED = 20
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_NOT_DATA = "If the row is a note, a total or units, delete it."


class Record(NamedTuple):
    """One measured thing. `line` is its row in the table, and `id` is empty if it has none."""

    line: int
    id: str
    values: tuple[Decimal, ...]
    label: str


class Dataset(NamedTuple):
    """Checked rows. Each name is a header, placed at its cell; `notes` are for the teacher."""

    file: str
    label_name: Text
    id_name: Text | None
    features: tuple[Text, ...]
    records: tuple[Record, ...]
    notes: tuple[str, ...]

    def text(self, value: str, record: Record, name: Text) -> Text:
        """`value`, placed at the cell of `record` under the header `name`."""
        return Text.at(value, Place(self.file, record.line, name.place.column))

    def names(self, ids: bool = True) -> list[Text]:
        """Every header, id and label that could be printed, each at its first cell."""
        found: dict[str, Text] = {name: name for name in (self.label_name, *self.features)}
        for record in self.records:
            for value, header in ((record.label, self.label_name), (record.id * ids, self.id_name)):
                if header and value and value not in found:
                    found[value] = self.text(value, record, header)
        return list(found.values())


def read_dataset(
    columns: Columns,
    label: Text,
    features: Sequence[Text],
    id_column: Text | None = None,
    decimal: Mark | None = None,
) -> Dataset:
    """Read the named columns of every row.

    Raises:
        InputError: With the row and column of each cell that cannot be used.
    """
    named = [label, *features, *filter(None, [id_column])]
    at = _positions(columns, named)
    check_size(columns, len(features))
    reader = _Reader(columns, at[0], at[1 : len(features) + 1], at[-1] if id_column else None)
    records, notes = reader.records(decimal)
    names = [Text.at(columns.names[c], columns.place(columns.header, c)) for c in at]
    if columns.table.unread_sheets:
        notes.append(f"{columns.table.name}:{columns.other_sheets}")
    return Dataset(
        columns.table.name,
        names[0],
        names[-1] if id_column else None,
        tuple(names[1 : len(features) + 1]),
        records,
        (*columns.table.notes, *notes),
    )


def _positions(columns: Columns, names: Sequence[Text]) -> list[int]:
    found: list[int] = []
    problems: list[Problem] = []
    for name in names:
        try:
            if (column := columns.find(name)) in found:
                hint = "A column is the label, the id or one feature. Remove one use."
                raise refusal(name.place, f"the column '{name}' is used twice", hint)
            found.append(column)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return found


def check_size(columns: Columns, features: int) -> None:
    rows = len(columns.body)
    for count, most, what in (
        (rows, MOST_ROWS, "rows"),
        (features, MOST_FEATURES, "features"),
        (rows * features, MOST_VALUES, "values (rows times features)"),
    ):
        if count > most:
            message = f"the table has {count:,} {what}, and the limit is {most:,}"
            raise refusal(Place(columns.table.name), message, "Use fewer rows or features.")


class _Reader:
    def __init__(
        self, columns: Columns, label: int, features: list[int], id_column: int | None
    ) -> None:
        self._columns, self._label, self._features, self._id = columns, label, features, id_column
        self._problems: list[Problem] = []
        self._id_lines: dict[str, int] = {}
        self._label_counts = Counter(tidy(row.cell(label)) for row in columns.body)

    def records(self, decimal: Mark | None) -> tuple[tuple[Record, ...], list[str]]:
        columns = self._columns
        for column in (self._label, *self._features, *[self._id] * (self._id is not None)):
            self._name(columns.header, column or 0, MOST_HEADER_LENGTH)
        cells = (row.cell(column) for row in columns.body for column in self._features)
        numbers = settled(columns.table, cells, decimal)
        spelling, notes = self._spellings()
        records = []
        for row in columns.body:
            if len(self._problems) > _MOST_REPORTED:
                hint = "Mend those above, and try again."
                self._add(row, 0, "the rows from here on were not checked", hint)
                break
            if self._is_whole(row):
                values = tuple(self._number(row, at, numbers.get) for at in self._features)
                records.append(
                    Record(row.line, self._row_id(row), values, spelling[self._word(row)])
                )
        if self._problems:
            raise InputError(*self._problems)
        return tuple(records), notes

    def _add(self, row: Row, column: int, message: str, hint: str) -> None:
        self._problems.append(Problem(self._columns.place(row, column), message, hint))

    def _fault(self, row: Row, column: int, fault: str, hint: str) -> None:
        name = _shown(self._columns.names[column])
        self._add(row, column, f"row {row.line}, column {name} {fault}", hint)

    def _spellings(self) -> tuple[dict[str, str], list[str]]:
        """Labels that differ only in case are one label, spelled as most rows have it."""
        usual: dict[str, str] = {}
        spelling = {
            label: usual.setdefault(label.casefold(), label)
            for label, _ in self._label_counts.most_common()
        }
        merged = [f"'{typed}' as '{label}'" for typed, label in spelling.items() if typed != label]
        note = f"{self._columns.table.name}: read the label {', '.join(merged[:8])}."
        return spelling, [note] * bool(merged)

    def _is_whole(self, row: Row) -> bool:
        """Whether the row is one measured thing, with its cells under their headers."""
        columns, before = self._columns, len(self._problems)
        label = tidy(row.cell(self._label))
        # "Average" on several rows is a label like any other.
        heads = {row.cell(0), label} - {label if self._label_counts[label] > 1 else ""}
        if columns.table.separator and any(row.cells[len(columns.names) :]):
            message = f"row {row.line} has more cells than the header"
            hint = "Give every column a header."
            if columns.table.separator == ",":
                hint += " A decimal comma splits a number in two here: write 2.5, not 2,5."
            self._add(row, len(columns.names), message, hint)
        elif sum(map(bool, row.cells)) == 1:
            only = _shown("".join(row.cells))
            self._add(row, 0, f"row {row.line} has only {only}", f"Fill it in. {_NOT_DATA}")
        elif any(head.casefold().rstrip(":") in words("summary") for head in heads):
            self._add(row, 0, f"row {row.line} is a total or an average", "Delete this row.")
        return len(self._problems) == before

    def _number(self, row: Row, column: int, value_of: Callable[[str], Decimal | None]) -> Decimal:
        if (value := value_of(cell := row.cell(column))) is not None:
            return value
        if not cell:
            self._fault(row, column, "is empty", "Fill it in, or delete the row.")
        elif both := readings(cell):
            fault = f"has '{cell}', which could be {both['point']} or {both['comma']}"
            hint = "Add `decimal: point` or `decimal: comma` under `data`, or save it as .xlsx."
            self._fault(row, column, fault, hint)
        else:
            hint = f"Write digits only, and put any unit in the header. {_NOT_DATA}"
            if re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
                hint = (
                    "The spreadsheet took it for a date. Format the column as numbers and retype."
                )
            self._fault(row, column, f"has {_shown(cell)}, which is not a number", hint)
        return Decimal(0)

    def _name(self, row: Row, column: int, longest: int = MOST_NAME_LENGTH) -> str:
        name = (
            self._columns.names[column] if row is self._columns.header else tidy(row.cell(column))
        )
        if not name:
            self._fault(row, column, "is empty", f"Fill it in. {_NOT_DATA}")
        elif len(name) > longest:
            self._fault(row, column, f"is over {longest} characters long", "Shorten it.")
        elif found := _CONTROL.search(name):
            fault = f"holds the control character U+{ord(found[0]):04X}"
            self._fault(row, column, fault, "Retype the cell.")
        return name

    def _word(self, row: Row) -> str:
        label = self._name(row, self._label)
        if label.casefold() in words("missing"):
            hint = "Fill it in or delete the row. If this is a real label, spell it out."
            self._fault(row, self._label, f"has '{label}', which marks a missing label", hint)
        return label

    def _row_id(self, row: Row) -> str:
        if self._id is None:
            return ""
        name = self._name(row, self._id)
        if name and (first := self._id_lines.setdefault(name, row.line)) != row.line:
            hint = "Give each row its own id, or remove `id` from `data`."
            self._fault(row, self._id, f"repeats the id {_shown(name)} of row {first}", hint)
        return name


def _shown(cell: str) -> str:
    text = _CONTROL.sub("?", tidy(cell))
    return f"'{text}'" if len(text) <= MOST_NAME_LENGTH else f"'{text[:MOST_NAME_LENGTH]}...'"
