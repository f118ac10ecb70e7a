"""Finding a class list's header and which columns hold names, ids, sections and roles."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.classes.names import clean, could_be_name, first_name_first, is_label
from worksheets.classes.words import fold, heading, names_a_column
from worksheets.problems import InputError, Place, refusal, suggest
from worksheets.tables import Row, Table

_HEADER_WITHIN = 30  # rows from the top


class Layout(NamedTuple):
    """Where things are in a class list. Columns count from 0."""

    header: Row | None
    body: tuple[Row, ...]
    name: tuple[int, ...]  # in the order printed; empty if each whole line is a name
    id: int | None = None
    section: int | None = None
    roles: tuple[int, ...] = ()
    header_is_a_guess: bool = False  # it has no known word, and the user named none of it


def find_layout(table: Table, name_column: str | None) -> Layout:
    """Work out the layout, taking the user's word for the name column if there is one."""
    header = _find_header(table, name_column)
    body = tuple(row for row in table.rows if not header or row.line > header.line)
    if not body:
        raise refusal(
            Place(table.name), "There is a header but no students.", "Add a row for each student."
        )
    if name_column:
        name = _chosen_columns(table, header, name_column)
    elif header and len(header.cells) > 1:
        name = _headed_names(table, header, body)
    else:
        name = _unheaded_names(table, header, body)
    if not header:
        return Layout(None, body, name)
    ids = (c for c in _columns(header, "id") if _identifies_students(body, c, name))
    sections = (c for c in _columns(header, "section") if _values(body, c))
    roles = tuple(_columns(header, "role"))
    is_a_guess = not any(map(heading, header.cells)) and not could_be_name(name_column or "")
    return Layout(header, body, name, next(ids, None), next(sections, None), roles, is_a_guess)


def _find_header(table: Table, name_column: str | None) -> Row | None:
    top = table.rows[:_HEADER_WITHIN]
    headers = [clean(name_column), *_parts(name_column)] if name_column else []
    asked = {text.casefold() for text in headers if text and not text.isdecimal()}

    def evidence(row: Row) -> tuple[bool, bool, int]:
        known = [cell for cell in row.cells if heading(cell)]
        was_asked_for = any(clean(cell).casefold() in asked for cell in row.cells)
        return was_asked_for, any(map(names_a_column, known)), len(known)

    best = max(top, key=evidence)
    was_asked_for, has_name, known = evidence(best)
    # Partway down a typed list, "Child, Mia" is a student although "Child" can head a column.
    is_typed_name = table.spaced and len(best.cells) == 2 and best != _first_full_row(table)
    if was_asked_for or known > 1 or (has_name and not is_typed_name):
        return best
    # An unknown header shows itself by words above a column of numbers or addresses.
    first = _first_full_row(table)
    below = [row for row in top if row.line > first.line]
    filled = [cell for cell in first.cells if cell]
    if len(filled) > 1 and all(
        heading(c) or (could_be_name(c) and not is_label(c)) for c in filled
    ):
        for column, cell in enumerate(first.cells):
            if cell and _values(below, column) and not _holds_names(below, column):
                return first
    return None


def _first_full_row(table: Table) -> Row:
    """The row that best shows the columns: titles above it fill fewer cells."""
    return max(table.rows[:_HEADER_WITHIN], key=lambda row: sum(map(bool, row.cells)))


def _chosen_columns(table: Table, header: Row | None, name_column: str) -> tuple[int, ...]:
    shown = header or _first_full_row(table)
    titles = [clean(cell).casefold() for cell in shown.cells]
    numbers = [str(column + 1) for column in range(len(titles))]
    whole = clean(name_column)
    parts = [whole] if whole.casefold() in titles else _parts(name_column)
    place = Place(table.name, shown.line)
    chosen = []
    for part in parts:
        if part in numbers:
            chosen.append(numbers.index(part))
        elif titles.count(part.casefold()) == 1:
            chosen.append(titles.index(part.casefold()))
        elif part.casefold() in titles:
            raise _unclear(table, shown)
        else:
            hint = suggest(part, filter(None, map(clean, shown.cells)) if header else numbers)
            raise refusal(place, f"There is no column '{part}'. {_listing(shown)}", hint)
    if not 1 <= len(set(chosen)) == len(chosen) <= 2:
        raise refusal(
            place,
            "--name-column takes one column, or two different ones.",
            "For first and last names, join the two with a comma: --name-column 2,1",
        )
    return tuple(chosen)


def _headed_names(table: Table, header: Row, body: Sequence[Row]) -> tuple[int, ...]:
    whole, first, last, second_last = (
        [column for column in _columns(header, kind) if _holds_names(body, column)]
        for kind in ("name", "first", "last", "second_last")
    )
    if first and last:
        parts = [first, last]
    elif not whole:
        # Half a name will do, unless the other half may be under a header we do not know.
        unknown = [column for column, cell in enumerate(header.cells) if not heading(cell)]
        parts = [[] if any(_holds_names(body, column) for column in unknown) else first or last]
    elif not (half := first or last) or _repeats(body, whole[0], half[0]):
        return _one_each(table, header, [whole])
    else:
        # Beside half a name, "Name", "Nom" or "Nombre" is the other half.
        parts = [first or whole, last or whole]
    return _one_each(table, header, [*parts, second_last] if second_last else parts)


def _one_each(table: Table, header: Row, candidates: list[list[int]]) -> tuple[int, ...]:
    if any(len(columns) != 1 for columns in candidates):
        raise _unclear(table, header)
    return tuple(columns[0] for columns in candidates)


def _unheaded_names(table: Table, header: Row | None, body: Sequence[Row]) -> tuple[int, ...]:
    rows = [row for row in body if not is_label(" ".join(row.cells))] or body
    used = [c for c in range(max(len(row.cells) for row in rows)) if _values(rows, c)]
    names = [column for column in used if _holds_names(rows, column)]
    if names and all(sum(map(bool, row.cells)) == 1 for row in rows):
        return ()
    if table.separator == "," and names == used:
        # People type "Vega, Rosa". A program writes "Vega,Rosa", but "Rosa,Vega" as well.
        lines = [", ".join(row.cells) for row in rows]
        is_typed = header or table.spaced
        if is_typed and any(map(first_name_first, lines)):
            return ()
    if header and 0 in names and 2 * sum(any(row.cells[1:]) for row in rows) < len(rows):
        return (0,)  # a few rows have a stray separator, and are then refused by line
    if len(names) != 1:
        raise _unclear(table, _first_full_row(table))
    return tuple(names)


def _identifies_students(body: Sequence[Row], column: int, name: Sequence[int]) -> bool:
    """Whether a column tells people apart, and is not a count that shifts when one joins."""
    values = _values(body, column)
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 10]
    if len(numbers) * 2 > len(values) and min(numbers) <= 1 and max(numbers) <= 2 * len(body):
        return False
    people = {tuple(map(row.cell, (column, *name))) for row in body if row.cell(column)}
    return 0 < len(people) == len(set(values))


def _columns(header: Row, kind: str) -> list[int]:
    """The columns of one kind, best first."""
    found = ((heading(cell), column) for column, cell in enumerate(header.cells))
    return [column for _, column in sorted((h.rank, c) for h, c in found if h and h.kind == kind)]


def _values(rows: Sequence[Row], column: int) -> list[str]:
    return [value for row in rows if (value := row.cell(column))]


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    values = [value for value in _values(rows, column)[:100] if not is_label(value)]
    return 0 < len(values) <= 2 * sum(map(could_be_name, values))


def _repeats(rows: Sequence[Row], whole: int, half: int) -> bool:
    """Whether most names in column `whole` already include column `half`."""
    pairs = [(fold(row.cell(half)), fold(row.cell(whole))) for row in rows if row.cell(half)]
    return 2 * sum(part in name and part != name for part, name in pairs) > len(pairs)


def _parts(name_column: str) -> list[str]:
    return [part for piece in name_column.split(",") if (part := clean(piece))]


def _listing(row: Row) -> str:
    columns = [f"{n} '{clean(cell)[:30]}'" for n, cell in enumerate(row.cells, 1) if cell]
    return f"The columns are {', '.join(columns[:24])}{', ...' if len(columns) > 24 else '.'}"


def _unclear(table: Table, shown: Row) -> InputError:
    return refusal(
        Place(table.name, shown.line),
        f"It is not clear which column holds the students' names. {_listing(shown)}",
        "Pass --name-column with the column's header, or with its number if there is no header. "
        "For first and last names, join two with a comma: --name-column 2,1",
    )
