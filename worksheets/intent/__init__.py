"""What an author says must be true of a lesson's numbers, checked on every version."""

from worksheets.fields import ByKind
from worksheets.intent.claims import Claim
from worksheets.intent.conditions import (
    Agreement,
    Answer,
    DisagreeElsewhere,
    HarmlessTie,
    Labeled,
    Margin,
    NoDecidingTies,
    SmallTies,
)
from worksheets.intent.outcomes import BestK, Changes, Mistakes, RatingsDiffer

AnyCondition = ByKind[
    Agreement
    | Answer
    | BestK
    | Changes
    | DisagreeElsewhere
    | HarmlessTie
    | Labeled
    | Margin
    | Mistakes
    | NoDecidingTies
    | RatingsDiffer
    | SmallTies
]

__all__ = ["AnyCondition", "Claim"]
