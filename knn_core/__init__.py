"""An exact nearest-neighbor solver that returns its working.

Start with `Model`. `on_paper` rounds the steps for working by hand, and `Survey` answers many
points at once.
"""

from knn_core.bulk import UNDECIDED, Survey, Verdicts
from knn_core.distance import Steps
from knn_core.method import Method, UndefinedError
from knn_core.model import Model, Ranking, Rounding
from knn_core.numbers import Exact, exact, rounded
from knn_core.paper import on_paper
from knn_core.vote import Vote

__all__ = [
    "UNDECIDED",
    "Exact",
    "Method",
    "Model",
    "Ranking",
    "Rounding",
    "Steps",
    "Survey",
    "UndefinedError",
    "Verdicts",
    "Vote",
    "exact",
    "on_paper",
    "rounded",
]
