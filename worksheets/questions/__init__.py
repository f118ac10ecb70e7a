"""The kinds of question. To add one, write its module and list it in `AnyQuestion`."""

from worksheets.fields import ByKind
from worksheets.questions.base import Question
from worksheets.questions.compare import Compare
from worksheets.questions.distances import Distances
from worksheets.questions.nearest import Nearest
from worksheets.questions.note import Note
from worksheets.questions.open import Open
from worksheets.questions.shortlist import Shortlist
from worksheets.questions.vote import Vote

AnyQuestion = ByKind[Compare | Distances | Nearest | Note | Open | Shortlist | Vote]

__all__ = ["AnyQuestion", "Question"]
