"""The tie rule. Every answer in this library comes from `decide`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from knn_core.method import Method
from knn_core.numbers import Exact, divide, settle

Label = Any  # hashable and sortable; a number when predicting one


class Ballot(NamedTuple):
    """One example's say. Ballots with equal `nearness` are tied; smaller is nearer."""

    example: int
    nearness: Exact
    label: Label
    weight: Exact = 1


class Vote(NamedTuple):
    """An answer with its working. Examples are given by row index.

    Attributes:
        neighbors: The voters, nearest first, equal distances in row order.
        weights: Each voter's weight.
        tally: Each label's total weight, the nearest voter's label first.
        answer: A label, a number, or None for undecided.
        tied: The examples at the k-th distance, when there are too many for k places.
        drawn: The labels that share the top score, when several do.
        depends_on_tie: Whether another tie rule could give another answer.
    """

    k: int
    neighbors: tuple[int, ...]
    weights: tuple[Exact, ...]
    tally: dict[Label, Exact]
    answer: Label | None
    tied: tuple[int, ...]
    drawn: tuple[Label, ...]
    depends_on_tie: bool


def decide(ballots: Sequence[Ballot], k: int, method: Method) -> Vote:
    """Hold the vote among `ballots`: every example as near as the k-th, nearest first."""
    voters = ballots if method.ties == "all" else ballots[:k]
    neighbors, _, _, weights = zip(*voters, strict=True)
    tally = _tally(voters)
    cutoff = ballots[-1].nearness
    tied = [ballot for ballot in ballots if ballot.nearness == cutoff] if len(ballots) > k else []
    sure = ballots[: len(ballots) - len(tied)]
    seats = k - len(sure)

    drawn: tuple[Label, ...] = ()
    answer: Label | None
    if method.predict == "number":
        answer = _mean(voters)
        by_value = sorted(tied, key=lambda ballot: ballot.label)
        extremes = (by_value[:seats], by_value[len(tied) - seats :])
        fragile = any(settle(_mean([*sure, *kept])) != settle(answer) for kept in extremes)
    elif len(leaders := _leaders(tally)) > 1:
        drawn, fragile = leaders, True
        answer = min(drawn) if method.ties == "exactly-k" else _nearest_label(voters, drawn)
    else:
        (answer,) = leaders
        fragile = bool(tied) and _could_lose(answer, sure, tied, seats)
    tied_rows = tuple(ballot.example for ballot in tied)
    return Vote(k, neighbors, weights, tally, answer, tied_rows, drawn, fragile)


def _tally(ballots: Sequence[Ballot]) -> dict[Label, Exact]:
    tally: dict[Label, Exact] = {}
    for _, _, label, weight in ballots:
        tally[label] = tally.get(label, 0) + weight
    return tally


def _leaders(tally: dict[Label, Exact]) -> tuple[Label, ...]:
    if len(tally) == 1:
        return tuple(tally)
    top = settle(max(tally.values()))
    return tuple(label for label, score in tally.items() if settle(score) == top)


def _mean(ballots: Sequence[Ballot]) -> Exact:
    total = sum(ballot.weight * ballot.label for ballot in ballots)
    return divide(total, sum(ballot.weight for ballot in ballots))


def _nearest_label(voters: Sequence[Ballot], drawn: Sequence[Label]) -> Label | None:
    first, *rest = (ballot for ballot in voters if ballot.label in drawn)
    contested = any(b.nearness == first.nearness and b.label != first.label for b in rest)
    return None if contested else first.label


def _could_lose(winner: Label, sure: Sequence[Ballot], tied: Sequence[Ballot], seats: int) -> bool:
    """Whether some choice of `seats` tied ballots denies `winner` a clear win.

    A rival does best when it is seated first and the winner last, so one trial each settles it.
    """
    for rival in {ballot.label for ballot in (*sure, *tied)} - {winner}:
        seated = sorted(tied, key=lambda b: (b.label != rival, b.label == winner))[:seats]
        if _leaders(_tally([*sure, *seated])) != (winner,):
            return True
    return False
