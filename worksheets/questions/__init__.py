"""The kinds of question. To add one, write its module and list it in `AnyQuestion`."""

from worksheets.fields import ByKind
from worksheets.questions.base import Question
from worksheets.questions.choice import MultipleChoice
from worksheets.questions.choose_k import ChooseK
from worksheets.questions.compare import Compare
from worksheets.questions.count import CountFeatures
from worksheets.questions.distances import Distances
from worksheets.questions.match import Match
from worksheets.questions.nearest import Nearest
from worksheets.questions.note import Note
from worksheets.questions.open import Open
from worksheets.questions.picture import Picture
from worksheets.questions.plot import PlotPoints
from worksheets.questions.recommend import Recommend
from worksheets.questions.redo import Redo
from worksheets.questions.regions import Regions
from worksheets.questions.scale import ScaleAndRedo
from worksheets.questions.score import Score
from worksheets.questions.shortlist import Shortlist
from worksheets.questions.vote import Vote

AnyQuestion = ByKind[
    ChooseK
    | Compare
    | CountFeatures
    | Distances
    | Match
    | MultipleChoice
    | Nearest
    | Note
    | Open
    | Picture
    | PlotPoints
    | Recommend
    | Redo
    | Regions
    | ScaleAndRedo
    | Score
    | Shortlist
    | Vote
]

__all__ = ["AnyQuestion", "Question"]
