"""One set of numbers for a lesson, solved on demand."""

from fractions import Fraction
from typing import Any

from knn_core import Model, Ranking, on_paper
from worksheets.lesson.setup import AS_WRITTEN, Point, Setup, Variation


class Version:
    """The examples and points on one sheet. Every document reads its answers from here."""

    def __init__(
        self, setup: Setup, examples: tuple[Point, ...], points: tuple[Point, ...]
    ) -> None:
        self.setup, self.examples, self.points = setup, examples, points
        self.rows = examples + points
        self._rankings: dict[Variation, list[Ranking]] = {}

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

    def solution(self) -> dict[str, Any]:
        """The examples and solved points for JSON, not rounded. See `json_number`."""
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
        data = {"examples": list(map(_described, self.examples)), "new_points": solved[:new]}
        return {**data, "test_set": solved[new:]} if self.setup.test_set else data


def json_number(value: Fraction) -> int | float:
    """The `default` hook that lets `json` write a solution."""
    return int(value) if value.denominator == 1 else float(value)


def _described(point: Point) -> dict[str, Any]:
    name, at, label = point
    return {"id": name, "at": at} if label is None else {"id": name, "at": at, "label": label}
