"""What a teacher is told about printing a class set and handing it out."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from worksheets.classes.record import Record
from worksheets.classes.roster import Roster
from worksheets.documents.common import Copy
from worksheets.lesson.explain import rounding_rule
from worksheets.lesson.facts import Facts

_MOST_NAMED = 40


def instructions(facts: Facts, copies: Sequence[Copy], pages: int) -> tuple[str, list[str]]:
    """How to print the set, and what the teacher must do differently with it."""
    words = facts.words
    if copies[0].student:
        how = words("copies.roster", students=words("copies.n_students", len(copies)))
    else:
        versions = words("copies.n_versions", len(copies))
        how = words("copies.versions", versions=versions, pages=words("copies.n_pages", pages))
    notes = [words(f"class.{key}") for key in ("differ", "no_read_out", "grid")]
    rounds = facts.setup.method.needs_rounding
    if rounds and len({rounding_rule(copy.teacher) for copy in copies}) > 1:
        notes.append(words("class.own_rounding"))
    if nameless := [copy for copy in copies if copy.student and not copy.name]:
        each = (
            words("class.write_name", number=c.position, version=c.number)
            for c in nameless[:_MOST_NAMED]
        )
        notes.append(words("class.write_names", sheets=_listed(each, len(nameless))))
    return how, notes


def roster_report(roster: Roster, copies: Sequence[Copy]) -> list[str]:
    count = len(roster.students)
    told = [f"Read {count} student{'s' * (count != 1)}."]
    told += roster.notes
    for line, text, reason in roster.left_out:
        told.append(f"Left out{f' row {line}' if line else ''}: {text} ({reason}).")
    told += [
        f"No bundled font can print the name {copy.student.name} (number {copy.position}, version "
        f"{copy.number}). Its name line is blank: write it by hand."
        for copy in copies
        if copy.student and not copy.name
    ]
    return told


def newcomers(old: Record, copies: Sequence[Copy], pages: Sequence[int]) -> list[str]:
    """Where to find the sheets that a changed class list has added to a set."""
    issued, sides = old.issued(), [count + count % 2 for count in pages]
    new = [
        f"{copy.student.name} (pages {end - count + 1}–{end})"
        for copy, count, end in zip(copies, sides, accumulate(sides), strict=True)
        if copy.student and (copy.student.name, copy.code) not in issued
    ]
    if not 0 < len(new) < len(copies):
        return []
    return [
        f"New since the last build: {_listed(new[:_MOST_NAMED], len(new))}. If the others have "
        "their sheets, print only those pages of worksheet.pdf, and the new key."
    ]


def _listed(first: Iterable[str], count: int) -> str:
    return "; ".join(first) + "; …" * (count > _MOST_NAMED)
