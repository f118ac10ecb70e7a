"""What an author says must be true of a lesson's numbers, checked on every version."""

from worksheets.intent.claims import Claim
from worksheets.intent.conditions import AnyCondition

__all__ = ["AnyCondition", "Claim"]
