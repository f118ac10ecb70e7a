"""Plot the points."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from worksheets.blocks import Block
from worksheets.fields import Text, Texts, derived
from worksheets.lesson import figures
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import Setup
from worksheets.problems import Problems
from worksheets.questions.base import Cell, Question


class PlotPoints(Question):
    """The sheet's plot leaves these rows out, and students add them."""

    needs = ("plot",)

    kind: Literal["plot"]
    points: Texts = Field([], description="Ids of examples or new points. Default: every example.")
    every: SkipJsonSchema[bool] = derived(False, "every")

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        points = [] if self.points else [Text(row.id) for row in setup.examples]
        for name in self.points:
            with problems.gathered():
                points.append(Text(setup.any_row(name)))
        yield self.model_copy(update={"points": points, "every": not self.points})

    def left_off_the_plot(self) -> list[str]:
        return list(self.points)

    def examples_named(self) -> list[str]:
        return [] if self.every else list(self.points)

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, *self.points)

    def _positions(self, facts: Facts, names: list[Text]) -> list[str]:
        return [facts.words("key.new_point", point=n, at=facts.at(facts.row(n).at)) for n in names]

    def default_prompt(self, facts: Facts) -> str:
        if self.every:
            return facts.words("ask.plot_all")
        points = facts.wording.join(self._positions(facts, self.points))
        return facts.words("ask.plot", points=points)

    def answer(self, facts: Facts) -> str:
        return f"{facts.wording.join(self._positions(facts, self.points))}."

    def answer_blocks(self, facts: Facts) -> list[Block]:
        return [figures.scatter(facts, facts.examples(), facts.version.points)]

    def cells(self, facts: Facts) -> list[Cell]:
        """New points only: an example is checked against the table beside the student's plot."""
        rows = (facts.row(name) for name in self.points)
        return [Cell(row.id, facts.at(row.at)) for row in rows if row.label is None]
