"""Writing a sum as a student would."""

from collections.abc import Sequence

from worksheets.blocks import NO_BREAK_SPACE
from worksheets.wording import MINUS


def chain(operator: str, operands: Sequence[str], close: bool = False) -> str:
    """The operands with `operator` between them, and brackets around negative ones.

    >>> chain("+", ["−1", "−2", "3"], close=True)
    '−1+(−2)+3'
    """
    rest = (f"({text})" if text.startswith(MINUS) else text for text in operands[1:])
    space = NO_BREAK_SPACE if len(operands) <= 2 else " "
    between = operator if close else f"{NO_BREAK_SPACE}{operator}{space}"
    return between.join([operands[0], *rest])
