"""Counting features in a real text."""

import re
from collections.abc import Callable
from typing import Literal

from worksheets.fields import Text
from worksheets.lesson.setup import Setup, Values
from worksheets.problems import refusal

Counted = Literal[
    "exclamation-marks", "question-marks", "capital-words", "words", "letters", "digits", "links"
]
_LINK = re.compile(r"(https?://|www\.)", re.IGNORECASE)


def _words(text: str) -> list[str]:
    return [word for word in text.split() if any(map(str.isalnum, word))]


def _is_shouted(word: str) -> bool:
    return word.isupper() and sum(map(str.isalpha, word)) > 1


_COUNTERS: dict[str, Callable[[str], int]] = {
    "exclamation-marks": lambda text: text.count("!"),
    "question-marks": lambda text: text.count("?"),
    "capital-words": lambda text: sum(map(_is_shouted, _words(text))),
    "words": lambda text: len(_words(text)),
    "letters": lambda text: sum(map(str.isalpha, text)),
    "digits": lambda text: sum(map(str.isdigit, text)),
    "links": lambda text: sum(bool(_LINK.search(word)) for word in _words(text)),
}


def counts(setup: Setup, text: Text) -> Values:
    """The text's value for each feature."""
    for feature in (feature for feature in setup.features if not feature.counts):
        hint = f"Give each feature `counts:`, one of {', '.join(_COUNTERS)}."
        raise refusal(text.place, f"the feature '{feature.name}' cannot be counted in text", hint)
    return tuple(_COUNTERS[str(feature.counts)](text) for feature in setup.features)
