"""The code printed on each sheet, from which that sheet can be made again."""

import re
import unicodedata
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from worksheets.lesson.version import Version
from worksheets.options import MOST_VERSIONS
from worksheets.problems import InputError, Place, refusal
from worksheets.spec import Lesson

FORMAT = 1
# No 0 O Q, 1 I L, 5 S, 8 B, G, U or Z. With a prime count of symbols, the check symbol catches
# every single wrong symbol and every swap of two.
ALPHABET = "234679ACDEFHJKMNPRTVWXY"
_BASE, _DIGITS = len(ALPHABET), 11
_FORMATS, _SEEDS = 4, 100_000
_FINGERPRINTS = _BASE**_DIGITS // (_FORMATS * MOST_VERSIONS * _SEEDS)


class Code(NamedTuple):
    seed: int
    place: int
    fingerprint: int

    def __str__(self) -> str:
        number = (self.fingerprint * _SEEDS + self.seed) * MOST_VERSIONS + self.place
        number = number * _FORMATS + FORMAT
        digits = []
        for _ in range(_DIGITS):
            number, digit = divmod(number, _BASE)
            digits.append(digit)
        text = "".join([ALPHABET[digit] for digit in (*digits, _check_digit(digits))])
        return f"{text[:4]}-{text[4:8]}-{text[8:]}"


def _check_digit(digits: list[int]) -> int:
    return sum([weight * digit for weight, digit in enumerate(digits, 1)]) % _BASE


def bad_code(typed: str, message: str, hint: str) -> InputError:
    return refusal(Place(ascii(typed[:40]).strip("'") or "code"), message, hint)


@lru_cache(maxsize=2 * MOST_VERSIONS)  # a rebuild reads each code of the record several times
def read_code(typed: str) -> Code:
    """Letter case, spaces and dashes do not matter."""
    text = re.sub(r"[\s._‐-―−-]", "", unicodedata.normalize("NFKC", typed)).upper()
    again = "Copy it again from the top corner of the sheet."
    if len(text) != _DIGITS + 1:
        raise bad_code(
            typed, f"a code has {_DIGITS + 1} letters and digits, not {len(text)}", again
        )
    if stray := set(text) - set(ALPHABET):
        raise bad_code(
            typed, f"a code never has {min(stray)!r} in it", f"{again} Codes use {ALPHABET}."
        )
    *digits, check = map(ALPHABET.index, text)
    if check != _check_digit(digits):
        raise bad_code(typed, "this code is mistyped", again)
    number, code_format = divmod(sum(d * _BASE**power for power, d in enumerate(digits)), _FORMATS)
    if code_format != FORMAT:
        raise bad_code(
            typed, "this code is mistyped, or from a later release", f"{again} Or update."
        )
    number, place = divmod(number, MOST_VERSIONS)
    fingerprint, seed = divmod(number, _SEEDS)
    return Code(seed, place, fingerprint)


def _hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode("utf-8", "replace"), digest_size=8).digest(), "big")


def seed_number(seed: str) -> int:
    """Letter case and spacing do not matter, as they do not in a folder's name on Windows."""
    return _hash(" ".join(unicodedata.normalize("NFC", seed).casefold().split())) % _SEEDS


def _spelled(value: object) -> str:
    """Numbers, text and nested tuples, in a form that no library's `repr` affects."""
    return f"[{'|'.join(map(_spelled, value))}]" if isinstance(value, tuple | list) else str(value)


class Coder:
    """Makes codes for one lesson and seed.

    The fingerprint covers the version's own numbers and all else that a closed answer rests on,
    so a code that matches can only bring back the key of the sheet it was printed on.
    """

    def __init__(self, lesson: Lesson, seed: int) -> None:
        setup, method, self._seed = lesson.setup, lesson.setup.method, seed
        questions = [
            (number or letter, *question.identity(setup))
            for _, number, letter, question in lesson.entries
            if question.closed
        ]
        basis = (
            (method.distance, method.scaling, method.weights, method.predict, method.ties),
            setup.ks,
            [(row.id, row.label) for row in lesson.written.rows],
            questions,
        )
        self._basis = _hash(_spelled(basis))

    def code(self, place: int, version: Version) -> Code:
        numbers = " ".join([str(value) for row in version.rows for value in row.at])
        fingerprint = _hash(f"{self._basis} {self._seed} {place} {numbers}") % _FINGERPRINTS
        return Code(self._seed, place, fingerprint)
