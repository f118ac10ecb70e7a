"""One person's name: telling it from other text, and putting it in the order it is printed."""

import re
import unicodedata

from worksheets.classes.words import fold, words

# Controls, soft hyphens, zero-width spaces and direction marks. Joiners spell words, so they stay.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_LIST_MARK = re.compile(r"(?:[(#]?\d{1,4}(?:\s?[.):-]+|\s)|[-–—*+•◦▪●○·☐□\uf0b7])\s*(?=[^\d\s*])")
_SUFFIX = re.compile(r"(?:^|(?<= ))(?:[JS]n?r\.?|II|III|IV)$", re.IGNORECASE)


def clean(text: str) -> str:
    """Text on one line, with single spaces and no invisible characters."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def without_list_mark(text: str) -> str:
    """A line of a list without its number or bullet."""
    return text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text


def could_be_name(text: str) -> bool:
    """Whether text is mostly letters, as ids, marks and dates are not, and is no address."""
    return "@" not in text and sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))


def is_label(text: str) -> bool:
    """Whether text is a title, a note or a summary, such as "Period 3" or "Class average"."""
    found = folded_words(text)
    return bool(found) and (
        ":" in text
        or text.startswith("#")
        or found[0] in words("openers")
        or words("labels").issuperset(found)
    )


def folded_words(text: str) -> list[str]:
    """The words of a text, without its numbers."""
    return [fold(word) for word in re.findall(r"[^\W\d_]+", text)]


def first_name_first(text: str) -> str | None:
    """A name as it is printed, or None if its commas make it more than one name.

    >>> first_name_first("Vega, Rosa"), first_name_first("King, Jr., Theo")
    ('Rosa Vega', 'Theo King, Jr.')
    """
    parts = [part for piece in text.split(",") if (part := piece.strip())]
    suffixes = [part for part in parts[1:] if _SUFFIX.match(part)]
    names = parts[:1] + [part for part in parts[1:] if part not in suffixes]
    if len(names) > 2:
        return None
    if len(names) == 2 and (suffix := _SUFFIX.search(names[1])):
        names = [f"{names[0]} {suffix[0]}", names[1][: suffix.start()].strip()]
    return ", ".join([" ".join(reversed(names)), *suffixes])
