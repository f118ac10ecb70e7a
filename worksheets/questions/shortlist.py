"""Room to measure only the examples that look near on the plot."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from worksheets.blocks import Table, bold
from worksheets.fields import Text, Texts
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import Setup
from worksheets.problems import Problems
from worksheets.questions.base import Cell, Space, Unanswered
from worksheets.questions.distances import blank_table, total_of

_MOST_COLUMNS = 10


def _measures_all(facts: Facts) -> bool:
    """A support sheet has few rows, and a box for every step to each."""
    return facts.voice.support and len(facts.voice.shown) <= _MOST_COLUMNS


class Shortlist(Unanswered):
    """Working space for distances. It has no answer of its own."""

    kind: Literal["shortlist"]
    points: Texts = Field([], description="New points or test rows. Default: the new points.")
    steps: bool = Field(
        False, description="Whether each step has its own box, not just the result."
    )
    check: int | None = Field(
        None, ge=1, description="In a class set, print the total of this many nearest distances."
    )
    numbered: bool = Field(False, description="Whether it takes the next question number.")

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        points = [] if self.points else [Text(point.id) for point in setup.new_points]
        for name in self.points:
            with problems.gathered():
                points.append(Text(setup.point(name)))
        if not points and not self.points:
            problems.add(self.place, "there are no new points to measure", "List `points`.")
        yield self.model_copy(update={"points": points})

    def default_prompt(self, facts: Facts) -> str:
        key = "ask.shortlist" if "plot" in facts.setup.traits else "ask.shortlist_from_table"
        key = "ask.measure_all" if _measures_all(facts) else key
        return facts.words(key, points=facts.wording.join(self.points))

    def points_served(self) -> list[str]:
        return list(self.points)

    def _totals(self, facts: Facts) -> list[tuple[str, int, str]]:
        """For each point: how many of the sheet's examples are added up, and their total."""
        totals = []
        wanted = self.check and facts.voice.class_set and not facts.setup.method.is_similarity
        for point in self.points if wanted else ():
            ranking = facts.ranking(point)
            rows = [row for row in ranking.order if row in facts.voice.shown][: self.check]
            totals.append((str(point), len(rows), total_of(facts, ranking, rows)))
        return totals

    def instructions(self, facts: Facts) -> list[str]:
        if not (totals := self._totals(facts)):
            return []
        each = (facts.words("ask.total_for", point=point, total=bold(t)) for point, _, t in totals)
        return [facts.words("ask.check_nearest", totals[0][1], totals=facts.wording.join(each))]

    def cells(self, facts: Facts) -> list[Cell]:
        total = facts.words("grid.total")
        return [Cell(f"{point}\n{total}", value) for point, _, value in self._totals(facts)]

    def space(self, facts: Facts) -> Space:
        setup = facts.setup
        measure = "similarity" if setup.method.is_similarity else "distance"
        if self.steps or _measures_all(facts):
            return Space(blocks=tuple(blank_table(facts, p, named=True) for p in self.points))
        if len(facts.voice.shown) <= _MOST_COLUMNS:
            shown = [facts.version.examples[row] for row in facts.voice.shown]
            # Positions are repeated here, since the examples may be on the other side of the paper.
            head = (
                facts.words(f"steps.{measure}_to"),
                *(f"{e.id}\n{facts.at(e.at)}" for e in shown),
            )
            rows = tuple(
                (f"{point} {facts.at(facts.row(point).at)}", *[""] * len(shown))
                for point in self.points
            )
            return Space(blocks=(Table(head, rows, "lc", "fill_in"),))
        slots = [""] * (max(setup.ks) + 2)
        tables = (
            Table(
                (),
                (
                    (
                        facts.words("sheet.near", point=point, at=facts.at(facts.row(point).at)),
                        *slots,
                    ),
                    (facts.words(f"steps.{measure}"), *slots),
                ),
                "lc",
                "fill_in",
            )
            for point in self.points
        )
        return Space(blocks=tuple(tables))
