"""Test accuracy and cross-validation on large tables. One neighbor search serves every k."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from knn_core.bulk import UNDECIDED, Integers, Mask
from knn_core.method import Method, UndefinedError
from knn_core.neighbors import Numbers, Search, Shortlists
from knn_core.vote import Ballot, Label, decide


class Score(NamedTuple):
    """`right` out of `total`. Other ways to break ties in distance give `least` to `most`."""

    right: int
    total: int
    least: int
    most: int


class Trial:
    """The answers for some test rows, for each k from 1 to the largest asked for."""

    def __init__(self, labels: Sequence[Label], truths: Integers, outcomes: Integers) -> None:
        self._labels, self._truths = labels, truths
        self._answers, self._possible = outcomes[..., 0], outcomes[..., 1:].astype(np.bool_)

    def answers(self, k: int) -> list[Label | None]:
        """Each test row's answer, or None for undecided."""
        return [None if a == UNDECIDED else self._labels[a] for a in self._answers[:, k - 1]]

    def possible(self, k: int) -> list[list[Label]]:
        """For each test row, every answer that some order of the training rows would give."""
        return [
            [self._labels[a] for a in np.flatnonzero(row).tolist()]
            for row in self._possible[:, k - 1]
        ]

    def score(self, k: int) -> Score:
        possible, total = self._possible[:, k - 1], len(self._truths)
        could = possible[np.arange(total), self._truths]
        right = self._answers[:, k - 1] == self._truths
        must = right & (possible.sum(axis=1) == 1)
        return Score(int(right.sum()), total, int(must.sum()), int(could.sum()))


class Validator:
    """A labeled table, on which a method is trained with some rows and tested with others.

    The answers are exactly those of `Model`, for equal votes by manhattan or euclidean distance.

    >>> table = Validator([[0], [1], [5], [7], [8], [3]], "aabbba")
    >>> trial = table.test([0, 1, 2, 3], [4, 5], Method(ties="exactly-k"), largest_k=3)
    >>> trial.answers(1), trial.score(1)
    (['b', 'a'], Score(right=2, total=2, least=1, most=2))
    >>> [fold.score(1).right for fold in table.cross_validate([[0, 2], [1, 3]], Method(), 1)]
    [2, 2]

    Raises:
        UndefinedError: For ragged rows, a value that is no number, or another kind of method.
    """

    def __init__(self, rows: Sequence[Sequence[Any]], labels: Sequence[Label]) -> None:
        if len(rows) != len(labels):
            raise UndefinedError("give each row a label")
        self._numbers = Numbers(rows)
        self.labels = sorted(set(labels))
        number = {label: index for index, label in enumerate(self.labels)}
        self._truths = np.array([number[label] for label in labels])

    def test(
        self, training: Sequence[int], testing: Sequence[int], method: Method, largest_k: int
    ) -> Trial:
        """Label the rows numbered in `testing`. Any scaling is fitted on `training` alone."""
        if method.weights != "equal" or method.predict != "label":
            raise UndefinedError("a large table can be tested only with equal votes for labels")
        if not 1 <= largest_k <= len(training):
            raise UndefinedError(f"k must be from 1 to {len(training)}, not {largest_k}")
        if not len(testing):
            raise UndefinedError("give at least one row to test")
        search = Search(self._numbers, np.array(training), method)
        examples, copies = self._thinned(training, largest_k)
        points, repeats = np.unique(self._numbers.twin[list(testing)], return_inverse=True)
        poll = _Poll(self._truths[examples], copies, len(self.labels), method)
        batches = [
            poll.hold(each, largest_k) for each in search.nearest(examples, points, largest_k)
        ]
        return Trial(self.labels, self._truths[list(testing)], np.concatenate(batches)[repeats])

    def cross_validate(
        self,
        folds: Sequence[Sequence[int]],
        method: Method,
        largest_k: int,
        order: Iterable[int] | None = None,
    ) -> list[Trial]:
        """Test each fold against the others' rows, taken in `order` or else in the table's."""
        rows = sorted(row for fold in folds for row in fold) if order is None else list(order)
        return [
            self.test([row for row in rows if row not in held_out], fold, method, largest_k)
            for fold, held_out in zip(folds, map(set, folds), strict=True)
        ]

    def _thinned(self, rows: Sequence[int], k: int) -> tuple[Integers, Integers]:
        """`rows` with at most k copies of any one, and how many rows each stands for."""
        kinds = list(zip(self._numbers.twin[list(rows)], self._truths[list(rows)], strict=True))
        totals, seen, kept = Counter(kinds), Counter[object](), []
        for row, kind in zip(rows, kinds, strict=True):
            seen[kind] += 1
            if seen[kind] <= k:
                kept.append((row, 1 if seen[kind] < k else totals[kind] - k + 1))
        examples, copies = np.array(kept).T
        return examples, copies


class _Poll:
    """Counts votes in arrays. Each kind of level vote is put to the tie rule once."""

    def __init__(self, labels: Integers, copies: Integers, count: int, method: Method) -> None:
        self._labels, self._count, self._method = labels, count, method
        self._copies = copies if method.ties == "all" else np.ones_like(copies)
        self._decided: dict[bytes, int] = {}

    def hold(self, lists: Shortlists, largest_k: int) -> Integers:
        """For each point and k: the answer, then whether each label is a possible answer."""
        labels, pairs = self._labels[lists.example], len(lists.point)
        running = np.zeros((pairs + 1, self._count), dtype=np.int32)
        running[np.arange(1, pairs + 1), labels] = self._copies[lists.example]
        running = running.cumsum(axis=0, dtype=np.int32)
        start = np.flatnonzero(np.diff(lists.point, prepend=-1))[:, None]
        last = start + np.arange(largest_k)
        tied_from, tied_to = (
            np.searchsorted(lists.nearness, lists.nearness[last], side)
            for side in ("left", "right")
        )
        counts_all = self._method.ties == "all"
        votes = running[tied_to if counts_all else last + 1] - running[start]
        answers = votes.argmax(axis=-1)
        leaders = votes == votes.max(axis=-1, keepdims=True)
        for point, place in np.argwhere(leaders.sum(axis=-1) > 1).tolist():
            voters = slice(start[point, 0], tied_to[point, place])
            drawn = leaders[point, place]
            answers[point, place] = self._settle(lists, voters, place + 1, drawn)
        possible = answers[..., None] == np.arange(self._count)
        if not counts_all:
            open_ = tied_to > last + 1
            sure = (running[tied_from] - running[start])[open_]
            tied = (running[tied_to] - running[tied_from])[open_]
            possible[open_] = _could_win(sure, tied, (last + 1 - tied_from)[open_])
        outcomes: Integers = np.concatenate([answers[..., None], possible], axis=-1, dtype=np.int16)
        return outcomes

    def _settle(self, lists: Shortlists, voters: slice, k: int, drawn: Mask) -> int:
        """The rule looks only at which labels draw and, with `ties="all"`, at who is nearest."""
        examples, nearness = lists.example[voters], lists.nearness[voters]
        situation = drawn.tobytes()
        if self._method.ties == "all":
            among = drawn[labels := self._labels[examples]]
            situation += np.unique(labels[among & (nearness == nearness[among][0])]).tobytes()
        if situation not in self._decided:
            columns = (examples, nearness, self._labels[examples], self._copies[examples])
            ballots = list(map(Ballot, *(column.tolist() for column in columns)))
            answer = decide(ballots, k, self._method).answer
            self._decided[situation] = UNDECIDED if answer is None else answer
        return self._decided[situation]


def _could_win(sure: Integers, tied: Integers, seats: Integers) -> Mask:
    """Whether each label wins under some choice of `seats` of the tied examples.

    A label does best when it is seated first. The others must then fit the remaining seats
    without passing it, or matching it if they sort before it.
    """
    could, labels = np.zeros(sure.shape, dtype=np.bool_), np.arange(sure.shape[-1])
    for label in labels:
        seated = np.minimum(tied[:, label], seats)
        room = (sure[:, label] + seated)[:, None] - (labels < label) - sure
        room[:, label] = 0
        fits = np.minimum(room, tied).sum(axis=1) >= seats - seated
        could[:, label] = fits & (room >= 0).all(axis=1)
    return could


def stratified_folds(labels: Sequence[Label], count: int) -> list[list[int]]:
    """The row numbers in each fold, as scikit-learn's `cv=count` deals them.

    >>> stratified_folds("aaabbb", 3)
    [[0, 3], [1, 4], [2, 5]]
    """
    by_label: dict[Label, list[int]] = {}
    for row, label in enumerate(labels):
        by_label.setdefault(label, []).append(row)
    folds: list[list[int]] = [[] for _ in range(count)]
    dealt = 0
    for rows in by_label.values():
        shares = sorted((dealt + turn) % count for turn in range(len(rows)))
        dealt += len(rows)
        for row, fold in zip(rows, shares, strict=True):
            folds[fold].append(row)
    return list(map(sorted, folds))
