"""Every closed answer of every sheet in a class set: as a printed grid and as a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from worksheets.blocks import Table, bold, plain
from worksheets.documents.common import Copy
from worksheets.lesson.facts import Facts
from worksheets.questions.base import Cell
from worksheets.spec import Lesson
from worksheets.spec.lesson import Entry
from worksheets.wording import MINUS

_NUMBER = re.compile(rf"{MINUS}?(0|[1-9]\d{{0,10}})([.,]\d+)?")
# What a spreadsheet would run as a formula, or turn into a date or a different number.
_UNSAFE = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r]|[\d.,/:eE -]*\d[\d.,/:eE -]*$")


class Column(NamedTuple):
    question: str  # empty for a note
    cell: Cell


def _sheet(copy: Copy) -> tuple[int, bool]:
    return copy.number, copy.support


class Marking:
    """`notes` are facts in the shared answers that differ by sheet; each gets a column."""

    def __init__(
        self,
        lesson: Lesson,
        facts: Facts,
        copies: Sequence[Copy],
        notes: Sequence[Callable[[Facts], str]],
    ) -> None:
        self._facts, self._copies = facts, copies
        first = [(entry, entry.question.cells(copies[0].teacher)) for entry in lesson.entries]
        self._entries = [entry for entry, cells in first if cells]
        self._columns = [Column(self._name(e), cell) for e, cells in first for cell in cells]
        heads = [facts.words("grid.note", number=number) for number in range(1, len(notes) + 1)]
        self._columns += [Column("", Cell(head, "")) for head in heads]
        self._support_voice = replace(facts.voice, support=True, memory={})
        sheets = {_sheet(copy): copy for copy in copies}
        self._cells = {
            sheet: self._answers(copy) + [Cell("", note(copy.teacher)) for note in notes]
            for sheet, copy in sheets.items()
        }

    def _answers(self, copy: Copy) -> list[Cell]:
        """A support sheet's row has that sheet's totals, and is blank where the sheet is."""
        if not copy.support:
            return [cell for entry in self._entries for cell in entry.question.cells(copy.teacher)]
        facts = Facts(self._support_voice, copy.teacher.version)
        return [
            cell
            if entry.name in facts.outline.on_support_sheet
            else cell._replace(value="", under="")
            for entry in self._entries
            for cell in entry.question.cells(facts)
        ]

    def _name(self, entry: Entry) -> str:
        if entry.number:
            return self._facts.words("grid.question", number=entry.number)
        return self._facts.words("sheet.part", letter=entry.letter)

    def how_to_read(self) -> str:
        terse = any(cell.detail or cell.under_head for _, cell in self._columns)
        return " ".join(map(self._facts.words, ["key.grid_note", *["key.grid_details"] * terse]))

    def grid(self) -> Table:
        """The whole grid, giving way to one with totals for distances if it is too wide."""
        words, named = self._facts.words, any(copy.student for copy in self._copies)
        heads = [
            cell.head if cell.detail else f"{question}\n{cell.head}".strip()
            for question, cell in self._columns
        ]
        head = (words("grid.version_and_student" if named else "grid.version"), *heads)
        rows = tuple(
            (
                self._who(copy),
                *[
                    f"{c.value}\n{c.under}" if c.under else c.value
                    for c in self._cells[_sheet(copy)]
                ],
            )
            for copy in self._copies
        )
        detailed = list(dict.fromkeys(question for question, cell in self._columns if cell.detail))
        table = None
        for count in range(len(detailed) + 1):  # the last question's details are the first to go
            columns = enumerate(self._columns, 1)
            kept = [0, *(i for i, (q, c) in columns if not c.detail or q in detailed[:count])]
            first, *rest = (
                (head, *rows) if len(kept) == len(head) else map(itemgetter(*kept), (head, *rows))
            )
            table = Table(first, tuple(rest), "lc", "dense", narrower=table)
        assert table
        return table

    def _who(self, copy: Copy) -> str:
        words = self._facts.words
        under = f"{copy.code} {words('grid.support')}" if copy.support else copy.code
        if not copy.student:
            return f"{bold(words('page.version', number=copy.number))}\n{under}"
        name = copy.name or words("grid.unprintable", number=copy.position)
        return f"{copy.number}\xa0{bold(name)}\n{under}"

    def spreadsheet(self) -> bytes:
        """UTF-8 with a byte-order mark, which Excel needs to read names in any script."""
        words = self._facts.words
        head = [words(f"grid.{key}") for key in ("student", "id", "version", "code")]
        for question, cell in self._columns:
            name = " ".join([question, *cell.head.split("\n")]).strip()
            head += [name, f"{name} {cell.under_head}"] if cell.under_head else [name]
        safe = _Safe()
        answers = {
            sheet: [
                safe[text]
                for cell in cells
                for text in ((cell.value, cell.under) if cell.under_head else (cell.value,))
            ]
            for sheet, cells in self._cells.items()
        }
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._facts.wording.list_separator)
        writer.writerow(map(safe.__getitem__, head))
        for copy in self._copies:
            name, identifier = (
                (copy.student.name, copy.student.id or "") if copy.student else ("", "")
            )
            writer.writerow(
                [safe[name], safe[identifier], copy.number, copy.code, *answers[_sheet(copy)]]
            )
        return text.getvalue().encode("utf-8-sig")


class _Safe(dict[str, str]):
    """Each text as a cell that stays what it is. A leading apostrophe marks it as text."""

    def __missing__(self, text: str) -> str:
        cell = plain(text)
        if _NUMBER.fullmatch(cell):
            cell = cell.replace(MINUS, "-")
        elif _UNSAFE.match(cell):
            cell = f"'{cell}"
        self[text] = cell
        return cell
