"""What the words in a class list mean. The words themselves are data, in templates/."""

import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

from worksheets.resources import read_template


class Heading(NamedTuple):
    """What a column holds. Among columns of one kind, the lowest rank is the best."""

    kind: str
    rank: int


def fold(text: str) -> str:
    """Text without its case, accents, spaces, punctuation and remarks in brackets.

    >>> fold("Prénom"), fold("Student_Name (Last, First)")
    ('prenom', 'studentname')
    """
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.sub(r"\([^()]*\)|[^\w#]|_", "", letters)


def heading(text: str) -> Heading | None:
    """What a column with this header holds, if the header is a known one."""
    return _headings().get(fold(text))


def names_a_column(text: str) -> bool:
    """Whether text is a header that names are found under."""
    return (found := heading(text)) is not None and found.kind in ("name", "first", "last")


def edition_field(text: str) -> str | None:
    """The field of an edition that a column with this header sets.

    >>> [edition_field(text) for text in ("LARGE PRINT?", "Tier 2", "Language (home)")]
    ['large_print', None, None]
    """
    kind = found.kind if (found := heading(text)) else None
    if kind == "language":
        # Any word beside the header, even in brackets, suggests a fact about the student.
        exact = map(fold, _vocabulary()["columns"][kind].split(","))
        return kind if fold(text.replace("(", "")) in exact else None
    return kind if kind in ("large_print", "tier") else None


@cache
def words(group: str) -> frozenset[str]:
    """One of the word lists, folded."""
    return frozenset(fold(word) or word.strip() for word in _vocabulary()[group].split(","))


@cache
def _headings() -> dict[str, Heading]:
    plain = {
        fold(header): Heading(kind, rank)
        for kind, headers in _vocabulary()["columns"].items()
        for rank, header in enumerate(headers.split(","))
    }
    owned = {
        phrase: meaning
        for header, meaning in plain.items()
        for owner in sorted(words("owners"))
        for phrase in (owner + header, header + owner)
    }
    return owned | plain


@cache
def _vocabulary() -> Any:
    return read_template("roster-headers.yaml")
