"""An exact nearest-neighbor solver that returns its working.

Start with `Model`. `on_paper` rounds the steps for working by hand, and `Survey` answers many
points at once. `scores_by_k` judges a method, `decision_regions` maps it, and `recommend` fills a
gap in a table of ratings.
"""

from knn_core.bulk import UNDECIDED, Survey, Verdicts
from knn_core.distance import Steps
from knn_core.method import Method, UndefinedError
from knn_core.model import Model, Ranking, Rounding
from knn_core.numbers import Exact, exact, rounded
from knn_core.paper import on_paper
from knn_core.ratings import Recommendation, recommend, recommend_on_paper
from knn_core.regions import decision_regions
from knn_core.scores import Confusion, leave_one_out, scores_by_k
from knn_core.vote import Vote

__all__ = [
    "UNDECIDED",
    "Confusion",
    "Exact",
    "Method",
    "Model",
    "Ranking",
    "Recommendation",
    "Rounding",
    "Steps",
    "Survey",
    "UndefinedError",
    "Verdicts",
    "Vote",
    "decision_regions",
    "exact",
    "leave_one_out",
    "on_paper",
    "recommend",
    "recommend_on_paper",
    "rounded",
    "scores_by_k",
]
