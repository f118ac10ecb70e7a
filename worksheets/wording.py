"""The fixed wording of one language, and how it writes numbers, points and lists."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list

from knn_core.numbers import Exact, decimal_places, rounded
from worksheets.blocks import NO_BREAK_SPACE
from worksheets.problems import Place, refusal
from worksheets.resources import TEMPLATES, read_template

MINUS = "−"
WRITTEN_IN = "en"  # the language of the template, and so of every spec's inherited words


class Wording:
    """The phrases in `templates/wording/<language>.yaml`, by dotted key."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale.parse(language)
        sections = read_template(f"wording/{language}.yaml")
        self.phrases: dict[str, Any] = {
            f"{section}.{key}": phrase
            for section, phrases in sections.items()
            for key, phrase in phrases.items()
        }
        self._decimal = self._locale.number_symbols["latn"]["decimal"]
        #: What parts values that may have a decimal comma: on a page, and in a spreadsheet.
        self.separator: str = self.phrases.get("numbers.separator", "")
        self.list_separator = ";" if self._decimal == "," else ","
        self._plural = cache(self._locale.plural_form)
        self.number = lru_cache(maxsize=1 << 14)(self._number)
        self._joined = lru_cache(maxsize=1 << 12)(self._join)

    def phrase(self, key: str, count: int | None = None) -> str:
        """The phrase with its {fields} unfilled, in the plural form that `count` takes."""
        phrase = self.phrases[key]
        if isinstance(phrase, dict):
            return str(phrase.get(self._plural(count), phrase["other"]))
        return str(phrase)

    def _number(self, value: Exact, places: int | None = None) -> str:
        """`value` to `places` decimals, or else to as many as it has."""
        if places is None:
            places = decimal_places(value)
            if 10**places % value.denominator:  # its decimals never end
                return f"{self._number(value, 6)}…"
        digits = str(abs(int(rounded(value, places) * 10**places))).rjust(places + 1, "0")
        text = f"{digits[:-places]}{self._decimal}{digits[-places:]}" if places else digits
        return MINUS + text if value < 0 and digits.strip("0") else text

    def count(self, number: int) -> str:
        """A small count as a word."""
        words: list[str] = self.phrases["numbers.words"]
        return words[number] if number < len(words) else str(number)

    def ordinal(self, number: int) -> str:
        words: list[str] = self.phrases["numbers.ordinals"]
        if number <= len(words):
            return words[number - 1]
        suffixes: dict[str, str] = self.phrases["numbers.ordinal"]
        return suffixes.get(self._locale.ordinal_form(number), suffixes["other"]).format(n=number)

    def language_name(self, code: str) -> str:
        return str(self._locale.languages[code.casefold()])

    def point(self, values: Sequence[str]) -> str:
        """Coordinates in brackets. A decimal comma calls for a semicolon between them."""
        if len(values) == 1:
            return values[0]
        space = NO_BREAK_SPACE if len(values) <= 4 else " "
        return f"({(self.separator + space).join(values)})"

    def join(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        return self._joined(tuple(items), style)

    def _join(self, items: tuple[str, ...], style: Literal["standard", "or"]) -> str:
        return format_list(items, style, self._locale)


@cache
def wording_for(language: str) -> Wording:
    wording = Wording(language)
    wanted = wording_for(WRITTEN_IN).phrases if language != WRITTEN_IN else ()
    if missing := [key for key in wanted if key not in wording.phrases]:
        place = Place(str(TEMPLATES / "wording" / f"{language}.yaml"))
        raise refusal(place, f"no wording for {', '.join(missing)}", f"See {WRITTEN_IN}.yaml.")
    return wording
