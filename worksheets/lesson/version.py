"""One set of numbers for a lesson, solved on demand."""

from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import Any

from knn_core import (
    Confusion,
    Model,
    Ranking,
    Recommendation,
    UndefinedError,
    leave_one_out,
    on_paper,
    recommend,
    recommend_on_paper,
)
from knn_core.ratings import Basis
from worksheets.lesson.setup import AS_WRITTEN, Point, Setup, Trial, Variation, Wish


class Version:
    """The examples and points on one sheet. Every document reads its answers from here."""

    def __init__(
        self, setup: Setup, examples: tuple[Point, ...], points: tuple[Point, ...]
    ) -> None:
        self.setup, self.examples, self.points = setup, examples, points
        self.rows = examples + points
        self._rankings: dict[Variation, list[Ranking]] = {}
        self._left_out: dict[Variation, list[Ranking]] = {}
        self._recommendations: dict[Wish, Recommendation] = {}

    @classmethod
    def as_written(cls, setup: Setup) -> "Version":
        return cls(setup, setup.examples, setup.points)

    def rankings(self, variation: Variation = AS_WRITTEN) -> list[Ranking]:
        """A ranking for each point, rounded as students round."""
        if variation not in self._rankings:
            setup = self.setup
            _, rows, labels = zip(*variation.examples(self.examples), strict=True)
            ks = [k for k in setup.ks if k <= len(rows)]
            points = [point.at for point in self.points]
            method = variation.method(setup.method)
            self._rankings[variation] = on_paper(
                rows, labels, method, points, ks, setup.answer_places
            )
        return self._rankings[variation]

    def answers(self, trial: Trial) -> list[Any]:
        """The program's answer for each row of a trial."""
        variation = trial.variation
        if trial.on == "test-set":
            rankings = self.rankings(variation)[len(self.setup.new_points) :]
        elif (rankings := self._left_out.get(variation, [])) == []:
            _, rows, labels = zip(*variation.examples(self.examples), strict=True)
            rankings = leave_one_out(rows, labels, variation.method(self.setup.method))
            self._left_out[variation] = rankings
        return [ranking.vote(trial.k).answer for ranking in rankings]

    def confusion(self, trial: Trial) -> Confusion:
        truths = [row.label for row in trial.rows(self.examples, self.points)]
        return Confusion(truths, self.answers(trial), self.setup.labels)

    def recommendation(self, wish: Wish) -> Recommendation:
        """Rounded as students round."""
        if wish not in self._recommendations:
            table, (user, item, k, by) = [row.at for row in self.examples], wish
            found = recommend_on_paper(table, user, item, k, self.setup.method, by)
            self._recommendations[wish] = found
        return self._recommendations[wish]

    def _ratings(self) -> list[dict[str, Any]]:
        """Every gap that can be filled, both ways and at each k."""
        setup, table, solved = self.setup, [row.at for row in self.examples], []
        names: dict[str, list[str]] = {
            "user": [row.id for row in self.examples],
            "item": [f.name for f in setup.features],
        }
        for wish in wishes(setup):
            with suppress(UndefinedError):
                found = recommend(table, *wish[:3], setup.method, wish.by)
                lines = names[wish.by]
                solved.append(
                    {
                        "user": names["user"][wish.user],
                        "item": names["item"][wish.item],
                        "by": wish.by,
                        "k": wish.k,
                        "distances": {lines[i]: c.measure for i, c in found.comparisons.items()},
                        "neighbors": [lines[index] for index in found.vote.neighbors],
                        "answer": found.prediction,
                        "depends_on_tie": found.vote.depends_on_tie,
                    }
                )
        return solved

    def _score(self, k: int) -> dict[str, Any]:
        confusion = self.confusion(Trial("test-set", k))
        return {"k": k, "right": confusion.right, "total": confusion.total}

    def solution(self) -> dict[str, Any]:
        """The examples and solved points for JSON, not rounded. See `json_number`."""
        examples = list(map(_described, self.examples))
        if self.setup.ratings:
            return {"examples": examples, "new_points": [], "ratings": self._ratings()}
        ids, rows, labels = zip(*self.examples, strict=True)
        rankings = self.rankings()
        if rankings[0].model.rounding:
            model = Model(rows, labels, self.setup.method)
            rankings = [model.rank(point.at) for point in self.points]
        solved = [
            {
                **_described(point),
                "distances": dict(zip(ids, ranking.distances, strict=True)),
                "votes": [
                    {
                        "k": vote.k,
                        "neighbors": [ids[row] for row in vote.neighbors],
                        "answer": vote.answer,
                        "depends_on_tie": vote.depends_on_tie,
                    }
                    for vote in map(ranking.vote, self.setup.ks)
                ],
            }
            for point, ranking in zip(self.points, rankings, strict=True)
        ]
        new = len(self.setup.new_points)
        data = {"examples": examples, "new_points": solved[:new]}
        if self.setup.test_set:
            data |= {
                "test_set": solved[new:],
                "scores": list(map(self._score, self.setup.ks)),
            }
        return data


def wishes(setup: Setup) -> list[Wish]:
    """Each way to fill each gap in a lesson's ratings."""
    cells = product(enumerate(setup.examples), range(len(setup.features)))
    gaps = [(user, item) for (user, row), item in cells if row.at[item] is None]
    bases: tuple[Basis, ...] = ("user", "item")
    return [Wish(*gap, k, by) for gap in gaps for by in bases for k in setup.ks]


def json_number(value: Fraction) -> int | float:
    """The `default` hook that lets `json` write a solution."""
    return int(value) if value.denominator == 1 else float(value)


def _described(point: Point) -> dict[str, Any]:
    name, at, label = point
    return {"id": name, "at": at} if label is None else {"id": name, "at": at, "label": label}
