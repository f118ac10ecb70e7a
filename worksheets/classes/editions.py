"""The optional columns of a class list that give a student large print, a tier or a language."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from worksheets.classes.names import clean
from worksheets.classes.words import edition_field, fold, words
from worksheets.problems import Place, Problems
from worksheets.resources import wording_languages
from worksheets.tables import Row

#: The fields of an `Edition` that one row fills, as (field, value) pairs.
Choices = tuple[tuple[str, Any], ...]

_VALUES: dict[str, dict[str, Any]] = {
    "large_print": {"yes": True, "no": False},
    "tier": {"support": "support", "challenge": "challenge", "standard": None},
}


class EditionColumns:
    """Reads each student's choices. A value that is not understood goes to `problems`."""

    def __init__(self, file: str, header: Row | None, problems: Problems) -> None:
        self._file, self._problems = file, problems
        self._columns: dict[str, tuple[int, str]] = {}
        for column, title in enumerate(map(clean, header.cells if header else ())):
            if header and (field := edition_field(title)):
                first, other = self._columns.setdefault(field, (column, title))
                if first != column:
                    message = f"The columns '{other}' and '{title}' set the same thing."
                    place = Place(file, header.line, column + 1)
                    problems.add(place, message, "Rename or delete one of them.")

    def choices(self, row: Row) -> Choices:
        found = []
        for field, (column, title) in self._columns.items():
            typed = clean(row.cell(column))
            if not typed.strip("-–—") or fold(typed) in words("blank"):
                continue
            if (key := _key(field, typed)) in _spellings(field):
                found.append((field, _spellings(field)[key]))
            else:
                self._problems.add(
                    Place(self._file, row.line, column + 1),
                    f"The column '{title}' cannot be '{typed[:40]}'.",
                    f"Write {', '.join(_VALUES.get(field) or wording_languages())} or nothing. "
                    "If this column is not meant to choose students' sheets, rename it.",
                )
        return tuple(sorted(found))

    def report(self, everyone: Iterable[Choices]) -> tuple[str, ...]:
        """What each column did, since an export can use the same header for something else."""
        counts = Counter(choice for choices in everyone for choice in choices if choice[1])
        notes = []
        for field, (_, title) in self._columns.items():
            if given := [
                f"{'large print' if value is True else value} for {count}"
                for (each, value), count in counts.items()
                if each == field
            ]:
                notes.append(
                    f"The column '{title}' chose sheets: {', '.join(given)}. "
                    "If it is not meant to, rename it and build again."
                )
        return tuple(notes)


def language_code(typed: str) -> str:
    """The code of a language typed as a class list may have it. An unknown one stays as it is.

    >>> [language_code(typed) for typed in ("Spanish", "es-MX", "FR", "xx")]
    ['es', 'es', 'fr', 'xx']
    """
    return str(_spellings("language").get(_key("language", typed), typed))


def _key(field: str, typed: str) -> str:
    if field == "language":
        typed = typed.replace("_", "-").partition("-")[0]  # es-MX
    return fold(typed) or typed  # a check mark has no letters


@cache
def _spellings(field: str) -> dict[str, Any]:
    if field in _VALUES:
        return {word: value for name, value in _VALUES[field].items() for word in words(name)}
    from babel import Locale

    codes = wording_languages()
    named = (
        (Locale.parse(speaker).languages.get(code, code), code)
        for speaker in codes
        for code in codes
    )
    return {fold(name): code for name, code in (*named, *zip(codes, codes, strict=True))}
