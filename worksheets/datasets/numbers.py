"""Reading numbers that may have a decimal comma or a thousands separator."""

import re
from collections.abc import Iterable
from decimal import Decimal

from worksheets.tables import Mark, Table

Readings = dict[Mark, Decimal]
MOST_CHARACTERS = 30
TO_ASCII = {ord("−"): "-", **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}}
_SPACES = " \xa0\u2009\u202f'’"


def _form(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}([{thousands}{_SPACES}])\d{{3}}(?:\1\d{{3}})*)"
    number = rf"[+-]?(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:e[+-]?[0-2]?\d)?"
    return re.compile(number, re.ASCII | re.IGNORECASE)


_FORMS: dict[Mark, tuple[re.Pattern[str], dict[int, int | None]]] = {
    "point": (_form(".", ","), str.maketrans("", "", f",{_SPACES}")),
    "comma": (_form(",", "."), str.maketrans(",", ".", f".{_SPACES}")),
}


def readings(cell: str) -> Readings:
    """The number that `cell` is under each decimal mark that fits it.

    >>> readings("2,5"), readings("2 cm")
    ({'comma': Decimal('2.5')}, {})
    >>> readings("1.250")
    {'point': Decimal('1.250'), 'comma': Decimal('1250')}
    """
    cell = cell.translate(TO_ASCII)
    return {
        mark: Decimal(cell.translate(to_plain))
        for mark, (form, to_plain) in _FORMS.items()
        if len(cell) <= MOST_CHARACTERS and form.fullmatch(cell)
    }


def settled(table: Table, cells: Iterable[str], stated: Mark | None) -> dict[str, Decimal | None]:
    """The value of each cell that is a number, or None where that depends on an unknown mark."""
    read = {cell: found for cell in set(cells) if (found := readings(cell))}
    shown = {mark for found in read.values() if len(found) == 1 for mark in found}
    mark = stated or (shown.pop() if len(shown) == 1 else None)

    def value(cell: str, found: Readings) -> Decimal | None:
        if len(values := set(found.values())) == 1:
            return values.pop()
        # A workbook's own numbers always arrive with a point, whatever its text cells have.
        if "." in cell and (table.is_workbook or (not mark and table.separator == ",")):
            return found["point"]
        return found[mark] if mark else None

    return {cell: value(cell, found) for cell, found in read.items()}
