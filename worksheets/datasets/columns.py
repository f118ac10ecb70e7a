"""Finding a table's header, and its columns by name."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from worksheets.datasets.numbers import TO_ASCII, readings
from worksheets.fields import Text
from worksheets.problems import Place, refusal, suggest
from worksheets.resources import read_template
from worksheets.tables import Row, Table

_HEADER_WITHIN = 30  # filled rows from the top
_ROWS_SAMPLED = 200
_UNIT = re.compile(r"(?:[^\W\d]|[%°$€£()\[\]/^ ]|(?<=\D)[23]){1,12}")
_INVISIBLE = str.maketrans("", "", "\xad\u200b")


def tidy(cell: str) -> str:
    """A cell on one line, with single spaces."""
    return " ".join(cell.translate(_INVISIBLE).split())


def bare(header: str) -> str:
    """A header without its case, underscores and unit.

    >>> bare("Petal_Length (cm)")
    'petal length'
    """
    return tidy(re.sub(r"\([^()]*\)|\[[^\[\]]*\]|_", " ", header.translate(TO_ASCII))).casefold()


@cache
def words(group: str) -> list[str]:
    """One of the lists in `templates/data-headers.yaml`."""
    return list(read_template("data-headers.yaml")[group])


class Columns:
    """A table's header and the rows under it. `wanted` are names that the header should have."""

    def __init__(self, table: Table, wanted: Sequence[str] = ()) -> None:
        self.table = table
        self.header = _find_header(table, wanted)
        self.names = tuple(map(tidy, self.header.cells))
        # Tables that were pasted together repeat their header.
        self.body = tuple(
            row
            for row in table.rows
            if row.line > self.header.line and row.cells != self.header.cells
        )
        if len(self.body) > 1 and _gives_units(*self.body[:2]):
            units = (tidy(self.body[0].cell(at)).strip("()[]") for at in range(len(self.names)))
            pairs = zip(self.names, units, strict=True)
            self.names = tuple(f"{name} ({unit})" if unit else name for name, unit in pairs)
            self.body = self.body[1:]
        if not self.body:
            hint = f"Add a row for each thing that was measured.{self.other_sheets}"
            raise refusal(self.place(self.header), "there are no rows under the header", hint)

    @property
    def other_sheets(self) -> str:
        """A sentence to add to a hint, if the data may be on another sheet."""
        unread = ", ".join(f"'{name}'" for name in self.table.unread_sheets)
        return f" Only the workbook's first sheet is read, not {unread}." if unread else ""

    def place(self, row: Row, column: int = 0) -> Place:
        return Place(self.table.name, row.line, column + 1)

    def find(self, name: Text) -> int:
        """The column that `name` heads. Case does not matter, and the unit may be left off."""
        for spell in (tidy, lambda text: tidy(text).casefold(), bare):
            found = [
                at for at, each in enumerate(self.names) if each and spell(each) == spell(name)
            ]
            if len(found) > 1:
                numbers = " and ".join(str(column + 1) for column in found[:5])
                message = f"columns {numbers} are each headed '{name}'"
                hint = "Give each column its own header, and name it in full in the spec."
                raise refusal(self.place(self.header, found[1]), message, hint)
            if found:
                return found[0]
        message = f"{self.table.name} has no column '{name}' in its header, row {self.header.line}"
        hint = suggest(name, (each[:60] for each in self.names if each))
        raise refusal(name.place, message, hint + self.other_sheets)


def _gives_units(row: Row, below: Row) -> bool:
    """Whether `row` has only words, and only above numbers. A row of data has a label too."""
    filled = [column for column, cell in enumerate(row.cells) if cell]
    return len(filled) < sum(map(bool, below.cells)) and all(
        _UNIT.fullmatch(row.cells[column]) and readings(below.cell(column)) for column in filled
    )


def _find_header(table: Table, wanted: Sequence[str]) -> Row:
    """The first row that has the wanted names and spans the data. A title spans less."""
    sample = table.rows[:_ROWS_SAMPLED]
    filled = Counter(at for row in sample for at, cell in enumerate(row.cells) if cell)
    used = [column for column, count in filled.items() if 2 * count > len(sample)]
    used = sorted(used)[1:] if len(used) > 2 else used  # row numbers often have no header
    names = set(map(bare, wanted))

    def evidence(row: Row) -> tuple[int, int]:
        spanned = sum(bool(row.cell(column)) for column in used)
        return len(names.intersection(map(bare, row.cells))), min(spanned, 3)

    return max(table.rows[:_HEADER_WITHIN], key=evidence)
