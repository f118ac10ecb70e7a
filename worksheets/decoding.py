"""Bytes to text, for tables that were saved in an old code page."""

import re
from math import prod

from worksheets.problems import Place, refusal

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = (*(f"cp125{n}" for n in range(8)), "mac-roman", "cp874", "cp932", "cp949")
_CHINESE = ("gb18030", "big5hkscs")
# A short list gives chardet little to go on, and by a hair it often prefers Muńoz to Muñoz.
_WESTERN, _WESTERN_ODDS = "Windows-1252", 1.45
_CLEAR_LEAD = 1.25
_SAMPLE = 100_000  # characters
# What a wrong code page makes of a word, and how much less likely each makes it.
_GARBLINGS = (
    # A sign or a capital among small letters.
    (r"(?:[A-Z]|\w\w)(?:[^\0-\x7fß-öø-\u024f\xa0]|[ŠŽŸ])[a-zß-ÿ]", 0.6),
    (r"[a-z]{2}[³¹¿À-ÞŠŸ](?![A-Z])|[a-z]Ž|[A-Za-z][§‡]|ƒ|[\xa1-\xff]{4}", 0.6),
    # Two scripts in one word.
    (r"[A-Za-z][\u0370-\u0e7f]|[\u0370-\u0e7f][A-Za-z]|[一-鿿][가-힣]|[가-힣][一-鿿]", 0.1),
    (r"[A-Za-z][\u3000-\uffef]|[\u3000-\uffef][A-Za-z]", 0.6),
)
_SAVE_AS_UNICODE = "Save it as CSV UTF-8 or .xlsx"


def decoded(data: bytes, name: str) -> tuple[str | None, tuple[str, ...]]:
    """The text, or None if there is none; and a note for the user if its letters are a guess.

    Raises:
        InputError: If two code pages fit about equally, and give different letters.
    """
    import chardet

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) or 1,
        include_encodings=(*_UNICODE, *_CODE_PAGES, *_CHINESE),
    )
    merits: dict[str, float] = {}
    usual = None
    for encoding, merit in ((each["encoding"], each["confidence"]) for each in guesses):
        try:
            text = data.decode(encoding or "")
        except (LookupError, UnicodeError):
            continue
        if text.isascii() or str(encoding).lower().startswith("utf"):
            return text, ()
        odds = prod(odds for form, odds in _GARBLINGS if re.search(form, text[:_SAMPLE]))
        # The byte for š is ö on an old Mac, and that is the more common.
        if encoding == _WESTERN and odds == 1 and "š" not in text:
            odds, usual = _WESTERN_ODDS, text
        merit *= odds
        merits[text] = max(merit, merits.get(text, 0))
    if not merits:
        return None, ()
    best, *others = sorted(merits, key=merits.__getitem__, reverse=True)
    if best != usual and others and merits[best] < _CLEAR_LEAD * merits[others[0]]:
        line, one, other = _first_difference(best, others[0])
        message = f"The file is in an old encoding, in which this could be '{one}' or '{other}'."
        raise refusal(Place(name, line), message, f"{_SAVE_AS_UNICODE}, and try again.")
    words = dict.fromkeys(word for word in _words(best) if not word.isascii())
    sample = ", ".join(list(words)[:5])
    note = f"{name} is in an old encoding, and was read as: {sample}. If that is wrong: "
    return best, (f"{note}{_SAVE_AS_UNICODE}.",)


def _words(text: str) -> list[str]:
    return [word[:30] for word in re.findall(r'[^\0- ,;|"\x7f-\x9f]+', text)]


def _first_difference(one: str, other: str) -> tuple[int, str, str]:
    pairs = enumerate(zip(one.splitlines(), other.splitlines(), strict=False), start=1)
    differing = (
        (line, *words)
        for line, (first, second) in pairs
        for words in zip(_words(first), _words(second), strict=False)
        if words[0] != words[1]
    )
    return next(differing, (1, "one letter", "another"))
