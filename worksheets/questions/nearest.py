"""Which example is nearest, and how near?"""

from typing import Literal

from worksheets.blocks import Blank, bold
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import Reading, Setup
from worksheets.questions.base import AboutPoint, Cell, Space, ids_blank


class Nearest(AboutPoint):
    """Name the nearest example and its distance."""

    kind: Literal["nearest"]

    def readings(self, setup: Setup) -> list[Reading]:
        return [Reading(self.point, 1)]

    def default_prompt(self, facts: Facts) -> str:
        return self.ask(facts, "nearest")

    def space(self, facts: Facts) -> Space:
        measure = "similarity" if facts.setup.method.is_similarity else "distance"
        length = 6 if "calculator" in facts.setup.traits else 4
        return Space(
            (ids_blank(facts, "nearest", 1), Blank(facts.words(f"blank.{measure}"), length))
        )

    def _nearest(self, facts: Facts) -> tuple[list[str], str]:
        ranking = facts.ranking(self.point)
        vote = ranking.vote(1)
        return explain.ids(facts, vote.tied or vote.neighbors), facts.distance(
            ranking, ranking.order[0]
        )

    def answer(self, facts: Facts) -> str:
        names, distance = self._nearest(facts)
        return facts.words(
            "answer.most_similar" if facts.setup.method.is_similarity else "answer.nearest",
            len(names),
            point=self.point,
            ids=bold(facts.wording.join(names, "or")),
            distance=bold(distance),
        )

    def cells(self, facts: Facts) -> list[Cell]:
        names, distance = self._nearest(facts)
        head, under = facts.words("grid.nearest"), facts.words("grid.distance")
        return [Cell(f"{self.point}\n{head}", "/".join(names), distance, under)]
