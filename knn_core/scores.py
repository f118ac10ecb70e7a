"""How well a method does on rows whose labels are known."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from knn_core.method import Method
from knn_core.model import Model, Ranking
from knn_core.vote import Label


class Confusion:
    """True labels against answers. An undecided answer, None, is never right.

    >>> confusion = Confusion("aabb", ["a", "b", "b", None])
    >>> confusion.right, confusion.total, confusion.counts["a", "b"]
    (2, 4, 1)
    >>> confusion.precision("b"), confusion.recall("a")
    ((1, 2), (1, 2))
    """

    def __init__(
        self,
        truths: Iterable[Label],
        answers: Iterable[Label | None],
        labels: Iterable[Label] = (),
    ) -> None:
        #: How many rows there are for each (true label, answer).
        self.counts = Counter(zip(truths, answers, strict=True))
        met = (label for pair in self.counts for label in pair if label is not None)
        self.labels = tuple(dict.fromkeys([*labels, *met]))
        self.right = sum(self.counts[label, label] for label in self.labels)
        self.total = self.counts.total()

    @property
    def accuracy(self) -> Fraction:
        return Fraction(self.right, self.total)

    def precision(self, label: Label) -> tuple[int, int]:
        """(right, out of): of the rows given `label`, those that have it. None given is (0, 0)."""
        given = sum(count for (_, answer), count in self.counts.items() if answer == label)
        return self.counts[label, label], given

    def recall(self, label: Label) -> tuple[int, int]:
        """(right, out of): of the rows that have `label`, those given it."""
        having = sum(count for (truth, _), count in self.counts.items() if truth == label)
        return self.counts[label, label], having


def leave_one_out(
    rows: Sequence[Sequence[Any]], labels: Sequence[Label], method: Method
) -> list[Ranking]:
    """Each row ranked against all the others, with any scaling fitted on those alone.

    The ranking of row `i` numbers the other rows as though `i` were not there.
    """
    return [
        Model([*rows[:i], *rows[i + 1 :]], [*labels[:i], *labels[i + 1 :]], method).rank(row)
        for i, row in enumerate(rows)
    ]


def scores_by_k(
    rankings: Sequence[Ranking], truths: Sequence[Label], ks: Iterable[int]
) -> dict[int, Confusion]:
    """Accuracy against k, from the rankings of a test set or of `leave_one_out`.

    >>> rankings = leave_one_out([[0], [1], [5], [7], [8]], "aabbb", Method())
    >>> {k: each.right for k, each in scores_by_k(rankings, "aabbb", [1, 3]).items()}
    {1: 5, 3: 3}
    """
    return {k: Confusion(truths, [ranking.vote(k).answer for ranking in rankings]) for k in ks}
