"""Answers for very many points and example sets at once: maps, regions and random trials."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_core.distance import TERMS
from knn_core.method import Method, Ties, UndefinedError
from knn_core.model import Model, Ranking
from knn_core.numbers import Exact
from knn_core.vote import Ballot, decide

Integers = NDArray[Any]  # a fixed-width integer type, or Python ints where that would overflow
Mask = Any  # a boolean array; numpy's own types lose track of it at every reduction
UNDECIDED = -1
_MOST_SITUATIONS = 1 << 16
_MOST_LABELS_IN_A_BYTE, _UNMET = 126, 255


class Verdicts(NamedTuple):
    """The result at each (set, point): a label's number or `UNDECIDED`, and the tie flag.

    A predicted number is given in thousandths. `cutoff` is the nearness of the k-th example.
    """

    answer: Integers
    depends_on_tie: Mask
    cutoff: Integers


def is_vectorized(method: Method) -> bool:
    """Whether `Survey` handles the method with array arithmetic, about 100 times as fast."""
    plain_vote = method.weights == "equal" and method.predict == "label"
    has_roots = method.is_similarity or (method.scaling, method.distance) == (
        "z-score",
        "manhattan",
    )
    return plain_vote and not has_roots


class Survey:
    """Several points measured against each of several example sets, exactly.

    Args:
        rows: Integers of shape (sets, examples, features). Multiply decimals by a common
            denominator first, and number any categories.
        labels: For each example its label's number from 0, or the number to predict from.
        points: Integers of shape (sets, points, features).

    >>> rows, points = np.array([[[0], [4]]]), np.array([[[1], [2], [3]]])
    >>> Survey(rows, [0, 1], points, Method()).verdicts(1).answer.tolist()
    [[0, -1, 1]]
    """

    def __init__(
        self, rows: Integers, labels: Sequence[Exact], points: Integers, method: Method
    ) -> None:
        self._method = method
        self._verdicts: dict[int, Verdicts] = {}
        self._rankings: dict[tuple[int, int], Ranking] | None = None
        count = rows.shape[1]
        #: Shape (sets, points, examples). Smaller is nearer, and equal is a tie.
        self.nearness: Integers
        if is_vectorized(method) and max(labels) < _MOST_LABELS_IN_A_BYTE:
            self.nearness = _nearness(rows, points, method)
        else:
            self._rankings = _rank_each(rows, labels, points, method)
            self.nearness = np.zeros((*points.shape[:2], count), dtype=np.int64)
            for where, ranking in self._rankings.items():
                places = {key: place for place, key in enumerate(sorted(set(ranking.nearness)))}
                self.nearness[where] = [places[key] for key in ranking.nearness]
        # Packing the row number into the low bits makes one plain sort stable.
        bits = count.bit_length()
        packed = (self.nearness << bits) | np.arange(count, dtype=self.nearness.dtype)
        packed.sort(axis=-1)
        self._sorted = packed >> bits
        if self._rankings is None:
            self._symbols = 2 * int(max(labels)) + 4
            order = (packed & (1 << bits) - 1).astype(np.intp)
            self._queue = (2 * np.array(labels, dtype=np.uint8) + 2).take(order.T).T
            self._queue[..., 1:] += self._sorted[..., 1:] != self._sorted[..., :-1]

    def nearness_of(self, place: int) -> Integers:
        """The nearness of the example in `place`, counted from 1; -1 past the last."""
        if place > self._sorted.shape[-1]:
            return np.full(self._sorted.shape[:-1], -1)
        nearness: Integers = self._sorted[..., place - 1]
        return nearness

    def verdicts(self, k: int) -> Verdicts:
        """Every point's answer from its `k` nearest examples. One search serves every k."""
        if k not in self._verdicts:
            cutoff = self.nearness_of(k)
            if self._rankings is None:
                answer, fragile = self._by_situation(k, cutoff)
            else:
                answer = np.full(cutoff.shape, UNDECIDED, dtype=object)
                fragile = np.ones(cutoff.shape, dtype=np.bool_)
                for where, ranking in self._rankings.items():
                    vote = ranking.vote(k)
                    fragile[where] = vote.depends_on_tie
                    if vote.answer is not None:
                        is_number = self._method.predict == "number"
                        answer[where] = round(vote.answer * 1000) if is_number else vote.answer
            self._verdicts[k] = Verdicts(answer, fragile, cutoff)
        return self._verdicts[k]

    def _by_situation(self, k: int, cutoff: Integers) -> tuple[Integers, Mask]:
        """Spell each point's voters as bytes, and put each spelling to the tie rule only once."""
        voters = self._queue * (self._sorted <= cutoff[..., None])
        codes = _outcomes(k, self._method.ties, self._symbols).of(voters)
        return (codes >> 1).astype(np.int8) - 1, (codes & 1).astype(np.bool_)


class _Outcomes(dict[bytes, int]):
    """Twice (the answer + 1), plus 1 if it depends on a tie, for each situation met so far.

    Each byte of a situation is a voter: twice (its label + 1), plus 1 if farther than the last.
    """

    def __init__(self, k: int, ties: Ties, symbols: int) -> None:
        self._k, self._method = k, Method(ties=ties)
        # Most situations are short enough to be a number, and to be looked up as an array.
        self._powers = symbols ** np.arange(int(log(_MOST_SITUATIONS, symbols)), dtype=np.int32)
        self._short = np.full(_MOST_SITUATIONS, _UNMET, dtype=np.uint8)

    def of(self, voters: Integers) -> Integers:
        """The outcome of each situation along the last axis."""
        width = min(len(self._powers), voters.shape[-1])
        numbers = (voters[..., :width] * self._powers[:width]).sum(axis=-1, dtype=np.int32)
        is_short = ~voters[..., width : width + 1].any(axis=-1)
        codes: Integers = self._short[numbers]
        if (unmet := (codes == _UNMET) | ~is_short).any():
            spelled = (
                np.ascontiguousarray(voters[unmet]).view(f"S{voters.shape[-1]}").ravel().tolist()
            )
            codes[unmet] = np.frombuffer(bytes(map(self.__getitem__, spelled)), dtype=np.uint8)
            self._short[numbers[unmet & is_short]] = codes[unmet & is_short]
        return codes

    def __missing__(self, situation: bytes) -> int:
        ballots, nearness = [], 0
        for place, code in enumerate(situation):
            nearness += code & 1
            ballots.append(Ballot(place, nearness, code // 2 - 1))
        vote = decide(ballots, self._k, self._method)
        outcome = 2 * (0 if vote.answer is None else int(vote.answer) + 1) + vote.depends_on_tie
        if len(self) < _MOST_SITUATIONS:
            self[situation] = outcome
        return outcome


_outcomes = lru_cache(maxsize=32)(_Outcomes)


def _nearness(rows: Integers, points: Integers, method: Method) -> Integers:
    term, features = TERMS[method.distance], rows.shape[-1]
    reach = 2 * max(int(np.abs(each).max(initial=1)) for each in (rows, points))
    unit = int(term(reach * (rows.shape[1] if method.scaling == "z-score" else 1), 0))
    largest = unit ** (1 if method.scaling == "none" else features) * features
    largest = max(largest, reach) << rows.shape[1].bit_length() + 1
    dtype = np.int32 if largest < 2**31 else np.int64 if largest < 2**63 else object
    # With the sets innermost in memory, numpy's loops run along hundreds of them, not a few rows.
    rows, points = rows.astype(dtype, order="F"), points.astype(dtype, order="F")

    weights = None
    if method.scaling != "none":
        if method.scaling == "min-max":
            spans = term(rows.max(axis=1) - rows.min(axis=1), 0)
        else:  # the variance, times the count squared
            squares, sums = (each.sum(axis=1, dtype=dtype) for each in (rows * rows, rows))
            spans = rows.shape[1] * squares - sums * sums
        # Multiplying by the other features' spans ranks as dividing by one's own does.
        spans = np.maximum(spans, 1)
        weights = spans.prod(axis=-1, keepdims=True, dtype=dtype) // spans
    total = np.zeros((*points.shape[:2], rows.shape[1]), dtype=dtype, order="F")
    for feature in range(features):
        terms = term(points[:, :, None, feature], rows[:, None, :, feature])
        total += terms if weights is None else terms * weights[:, None, None, feature]
    return total


def _rank_each(
    rows: Integers, labels: Sequence[Exact], points: Integers, method: Method
) -> dict[tuple[int, int], Ranking]:
    """A ranking for each (set, point) that has one. The rest stay undecided."""
    rankings = {}
    for number, (examples, queries) in enumerate(zip(rows.tolist(), points.tolist(), strict=True)):
        with suppress(UndefinedError):
            model = Model(examples, labels, method)
            for place, query in enumerate(queries):
                with suppress(UndefinedError):
                    rankings[number, place] = model.rank(query)
    return rankings
