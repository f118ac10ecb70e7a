"""Plot the points."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from worksheets.blocks import Block
from worksheets.fields import Text, Texts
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

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        points = [] if self.points else [Text(row.id) for row in setup.examples]
        for name in self.points:
            with problems.gathered():
                points.append(Text(setup.any_row(name)))
        yield self.model_copy(update={"points": points})

    def left_off_the_plot(self) -> list[str]:
        return list(self.points)

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, *self.points)

    def _positions(self, facts: Facts, names: list[Text]) -> list[str]:
        return [facts.words("key.new_point", point=n, at=facts.at(facts.row(n).at)) for n in names]

    def default_prompt(self, facts: Facts) -> str:
        setup = facts.setup
        if (
            len(self.points)
            == len(setup.examples)
            == 1 + max(map(setup.index.__getitem__, self.points))
        ):
            return facts.words("ask.plot_all")
        hidden = set(range(len(setup.examples))) - set(facts.voice.shown)
        asked = [name for name in self.points if setup.index[name] not in hidden]
        return facts.words("ask.plot", points=facts.wording.join(self._positions(facts, asked)))

    def answer(self, facts: Facts) -> str:
        return f"{facts.wording.join(self._positions(facts, self.points))}."

    def answer_blocks(self, facts: Facts) -> list[Block]:
        return [figures.scatter(facts, facts.examples(), facts.version.points)]

    def cells(self, facts: Facts) -> list[Cell]:
        """New points only: an example is checked against the table beside the student's plot."""
        rows = (facts.row(name) for name in self.points)
        return [Cell(row.id, facts.at(row.at)) for row in rows if row.label is None]
