"""Finding how few decimals a person can work with and still reach the exact answer."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from knn_core.method import Method, UndefinedError
from knn_core.model import Model, Ranking, Rounding
from knn_core.numbers import rounded
from knn_core.vote import Label

# Least work first. Extra places in the values keep a true tie from splitting when it is rounded.
_ROUNDINGS = [
    Rounding(values, distances, distances + 1)
    for values in range(2, 16)
    for distances in range(max(2, values - 3), values + 1)
]
_KEPT_IN_ORDER = 16  # telling hundreds of far examples apart would take digits that nobody needs


def on_paper(
    rows: Sequence[Sequence[Any]],
    labels: Sequence[Label],
    method: Method,
    points: Sequence[Sequence[Any]],
    ks: Sequence[int],
    answer_places: int = 2,
) -> list[Ranking]:
    """Rank `points` with every step rounded as a person would write it.

    The rounding is the shortest that keeps the exact order and ties of the voters and the 16
    examples after them, and the exact answer at each of `ks` (a number to `answer_places`).

    >>> (ranking,) = on_paper([(100, 1), (100, 0)], "ab", Method("euclidean"), [(0, 0)], [1])
    >>> [float(distance) for distance in ranking.distances]
    [100.005, 100.0]
    """
    model = Model(rows, labels, method)
    truths = [model.rank(point) for point in points]
    if not method.needs_rounding:
        return truths

    def outcome(ranking: Ranking) -> object:
        nearness, order = ranking.nearness, ranking.order[: max(ks, default=0) + _KEPT_IN_ORDER]
        ties = [nearness[near] == nearness[far] for near, far in pairwise(order)]
        votes = [ranking.vote(k) for k in ks]
        if method.predict == "number":
            return order, ties, [rounded(vote.answer or 0, answer_places) for vote in votes]
        return order, ties, [(vote.answer, vote.drawn) for vote in votes]

    expected = list(map(outcome, truths))
    for rounding in _ROUNDINGS:
        with suppress(UndefinedError):  # a row that this rounding turns into zeros
            model = Model(rows, labels, method, rounding)
            rankings = []
            for point, truth in zip(points, expected, strict=True):
                rankings.append(model.rank(point))
                if outcome(rankings[-1]) != truth:
                    break
            else:
                return rankings
    return truths
