"""Exact numbers, square roots that still tie, and school rounding."""

from decimal import Decimal
from fractions import Fraction
from math import isqrt

Exact = int | Fraction
Numeric = int | float | str | Decimal | Fraction

_ROOT_SCALE = 10**100
_SETTLE_SCALE = 10**60


def exact(value: Numeric) -> Exact:
    """The number as written: a float counts as its shortest decimal, so 0.1 is one tenth.

    >>> exact(0.1), exact("2.0")
    (Fraction(1, 10), 2)
    """
    if type(value) is int:
        return value
    fraction = value if isinstance(value, Fraction) else Fraction(str(value))
    return fraction.numerator if fraction.denominator == 1 else fraction


def divide(top: Exact, bottom: Exact) -> Exact:
    """`top / bottom`, never as a float."""
    return exact(Fraction(top, bottom))


def root(square: Exact) -> Exact:
    """The square root: exact when it is rational, and otherwise good to 100 decimals.

    >>> root(Fraction(9, 4))
    Fraction(3, 2)
    """
    top, bottom = square.numerator, square.denominator
    if (whole := isqrt(top * bottom)) ** 2 == top * bottom:
        return divide(whole, bottom)
    return divide(isqrt(top * _ROOT_SCALE**2 // bottom), _ROOT_SCALE)


def settle(value: Exact) -> int:
    """A key for comparing results that passed through `root`: equal to 60 decimals is equal.

    >>> settle(root(8)) == settle(2 * root(2))
    True
    """
    return (2 * value.numerator * _SETTLE_SCALE + value.denominator) // (2 * value.denominator)


def rounded(value: Exact, places: int) -> Exact:
    """Round half away from zero, as schools do.

    >>> float(rounded(exact("2.25"), 1)), float(rounded(exact("-2.25"), 1))
    (2.3, -2.3)
    """
    if type(value) is int:
        return value
    step = _SETTLE_SCALE // 10**places
    units = (abs(settle(value)) + step // 2) // step
    return divide(-units if value < 0 else units, 10**places)


def significant(value: Exact, digits: int) -> Exact:
    """Round to `digits` significant digits below 1, and to `digits` - 1 places from 1 up.

    >>> float(significant(Fraction(1, 300), 3))
    0.00333
    """
    if not value or abs(value.numerator) >= value.denominator:
        return rounded(value, digits - 1)
    leading_zeros = len(str((value.denominator - 1) // abs(value.numerator))) - 1
    return rounded(value, digits + leading_zeros)


def decimal_places(value: Exact) -> int:
    """How many decimals write `value` in full, up to 30.

    >>> decimal_places(Fraction(1, 8))
    3
    """
    if type(value) is int:
        return 0
    return next((places for places in range(30) if 10**places % value.denominator == 0), 30)
