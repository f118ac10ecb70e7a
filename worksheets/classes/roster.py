"""A class list: its students in order, and the rows that are not students."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from worksheets.classes import names
from worksheets.classes.columns import Layout, find_layout
from worksheets.classes.editions import Choices, EditionColumns
from worksheets.classes.names import clean
from worksheets.classes.words import fold, names_a_column, words
from worksheets.problems import InputError, Place, Problems, refusal
from worksheets.tables import Row, Table, read_table

MAX_STUDENTS = 5_000
MAX_NAME_LENGTH = 120

_TITLE = "a title, note or summary"


class Student(NamedTuple):
    """One student. `id` is the school's identifier, which outlasts changes to the list."""

    name: str
    id: str | None = None
    section: str | None = None
    edition: Choices = ()


class LeftOut(NamedTuple):
    """A row that was not taken as a student. Line 0 stands for another sheet of a workbook."""

    line: int
    text: str
    reason: str


class Roster(NamedTuple):
    """The students in file order, at least one, and what the teacher should be told."""

    students: tuple[Student, ...]
    left_out: tuple[LeftOut, ...]
    notes: tuple[str, ...] = ()


def read_roster(path: Path, name_column: str | None = None) -> Roster:
    """Read a class list from a file."""
    return roster_from(read_table(path), name_column)


def roster_from(table: Table, name_column: str | None = None) -> Roster:
    """The class in a table.

    `name_column` is a header or a number from 1, or two joined by a comma: first name, last name.
    """
    try:
        roster = _sort_rows(table, name_column)
    except InputError as error:
        if not table.unread_sheets:
            raise
        note = "Only the first sheet is read: if the list is on another, move that one first."
        raise InputError(*(p._replace(hint=f"{p.hint} {note}") for p in error.problems)) from None
    unread = (LeftOut(0, clean(s), "only the first sheet is read") for s in table.unread_sheets)
    return Roster(roster.students, (*roster.left_out, *unread), (*table.notes, *roster.notes))


def _sort_rows(table: Table, name_column: str | None) -> Roster:
    # Twice the limit leaves room for the rows that are not students.
    if len(table.rows) > 2 * MAX_STUDENTS:
        raise _too_many(table)
    layout = find_layout(table, name_column)
    written = [_written_name(row, layout) for row in layout.body]
    titles = 0 if layout.header else _count_titles(written)
    problems = Problems()
    editions = EditionColumns(table.name, layout.header, problems)
    students: list[Student] = []
    lines: dict[Student, int] = {}
    left_out = _rows_above_header(table, layout.header)
    if layout.header and layout.header_is_a_guess:
        left_out.append(_left_out(layout.header, "taken as the header"))
    for index, (row, text) in enumerate(zip(layout.body, written, strict=True)):
        text = names.without_list_mark(text)
        reason = _TITLE if index < titles else _why_not_a_student(row, text, layout)
        if not reason:
            student = _student(row, text, layout, table)
            # Only an id shows that two rows are one person and not two who share a name.
            if not student.id or lines.setdefault(student, row.line) == row.line:
                students.append(student._replace(edition=editions.choices(row)))
                continue
            reason = f"the same student as line {lines[student]}"
        left_out.append(_left_out(row, reason))
    if len(students) > MAX_STUDENTS:
        raise _too_many(table)
    if not students:
        raise refusal(
            Place(table.name, left_out[0].line),
            f"No students were found. This row was left out: {left_out[0].reason}.",
            "Put one name on each line, or pass --name-column to say where the names are.",
        )
    problems.raise_any()
    notes = editions.report(student.edition for student in students)
    return Roster(tuple(students), tuple(left_out), notes)


def _written_name(row: Row, layout: Layout) -> str:
    if not layout.name:
        return clean(", ".join(filter(None, row.cells)))
    return clean(" ".join(map(row.cell, layout.name)))


def _count_titles(lines: Sequence[str]) -> int:
    """How many lines at the top of a list with no header differ from the names below them."""
    bare = [names.without_list_mark(line) for line in lines]
    marked = [line != text for line, text in zip(lines, bare, strict=True)]
    if sum(marked) * 2 > len(lines):
        return marked.index(True)
    digits_are_rare = sum(any(map(str.isdigit, text)) for text in bare) * 2 <= len(lines)
    spellings = [names.folded_words(text) for text in bare]

    def is_title(index: int) -> bool:
        text, spelling = bare[index], spellings[index]
        if not spelling or names.is_label(text) or spelling[0] in words("titles"):
            return True
        # "Biology 2" is a title, but "Rosa Vega 2" is not if there is another Rosa Vega.
        return digits_are_rare and any(map(str.isdigit, text)) and spellings.count(spelling) == 1

    return len(list(takewhile(is_title, range(len(lines)))))


def _rows_above_header(table: Table, header: Row | None) -> list[LeftOut]:
    """Those as wide as the header, which may be students if the header was sorted among them."""
    if not header:
        return []
    width = sum(map(bool, header.cells))
    above = (row for row in table.rows if row.line < header.line)
    return [_left_out(r, "above the header") for r in above if sum(map(bool, r.cells)) >= width]


def _why_not_a_student(row: Row, text: str, layout: Layout) -> str | None:
    if not any(map(str.isalpha, text)):
        return "no name"
    cells = [cell for cell in map(row.cell, layout.name) if cell] or [text]
    if all(map(names_a_column, cells)) or (layout.header and row.cells == layout.header.cells):
        return "a header"
    if names.is_label(text):
        return _TITLE
    if fold(names.first_name_first(text) or "") in words("placeholders"):
        return "a test account"
    for column in layout.roles:
        if fold(row.cell(column)) in words("not_students"):
            return f"listed as {clean(row.cell(column))}"
    return None


def _student(row: Row, text: str, layout: Layout, table: Table) -> Student:
    place = Place(table.name, row.line)
    header = layout.header
    if header and table.separator and layout.name and any(row.cells[len(header.cells) :]):
        raise refusal(
            place,
            "This row has more cells than the header, so its columns may have shifted.",
            f'Put quotation marks around any cell with {table.separator!r} in it: "Vega, Rosa".',
        )
    name = text if len(layout.name) > 1 else names.first_name_first(text)
    spans_lines = len(layout.name) < 2 and "\n" in "".join(map(row.cell, layout.name or [0]))
    if name is None or spans_lines or ";" in name:
        raise refusal(
            place,
            f"This looks like more than one name: '{text[:60]}'.",
            "Put each student on one line of their own, and close any quotation marks.",
        )
    if len(name) > MAX_NAME_LENGTH:
        raise refusal(
            place,
            f"The name '{name[:30]}...' is longer than {MAX_NAME_LENGTH} characters.",
            "Shorten it, or pass --name-column if the names are in another column.",
        )
    return Student(clean(name), _optional(row, layout.id), _optional(row, layout.section))


def _optional(row: Row, column: int | None) -> str | None:
    if column is None:
        return None
    # Some exports write 1234 as 1234.0, and it must still be the same id.
    return re.sub(r"^(\d+)\.0$", r"\1", clean(row.cell(column))) or None


def _left_out(row: Row, reason: str) -> LeftOut:
    return LeftOut(row.line, clean(", ".join(filter(None, row.cells))), reason)


def _too_many(table: Table) -> InputError:
    return refusal(
        Place(table.name),
        f"The list has more than {MAX_STUDENTS:,} students.",
        "Split it into smaller lists.",
    )


def split_by_section(roster: Roster, folder_name: Callable[[str], str]) -> dict[str, Roster]:
    """A roster for each section, by its folder's name. The first carries the reports."""
    names: dict[str, str] = {}
    sections: dict[str, list[Student]] = {}
    for student in roster.students:
        name = folder_name(student.section or "no section")
        sections.setdefault(names.setdefault(name.casefold(), name), []).append(student)
    return {
        name: (Roster((), ()) if index else roster)._replace(students=tuple(students))
        for index, (name, students) in enumerate(sections.items())
    }
