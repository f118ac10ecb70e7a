"""How does the answer change with k?"""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from worksheets.blocks import Blank, bold
from worksheets.fields import Text
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts
from worksheets.lesson.placeholders import Names
from worksheets.lesson.setup import Reading, Setup
from worksheets.problems import Problems
from worksheets.questions.base import AboutPoint, Cell, Space, label_blank

_ANY = Text("any")


class Compare(AboutPoint):
    """Answer for one point at every k, or find the points whose answer changes with k."""

    needs = ("new_points", "several_k")

    kind: Literal["compare"]
    point: Text = Field(
        _ANY, description="A new point's id, `each`, or `any` to ask which points change with k."
    )

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        if self.point.casefold() == _ANY:
            return iter([self.model_copy(update={"point": _ANY})])
        return super().bind(setup, problems)

    def names(self) -> Names:
        return {} if self.point is _ANY else super().names()

    def readings(self, setup: Setup) -> list[Reading]:
        points = [point.id for point in setup.new_points] if self.point is _ANY else [self.point]
        return [Reading(point, k) for point in points for k in setup.ks]

    def default_prompt(self, facts: Facts) -> str:
        ks = facts.wording.join(map(str, facts.setup.ks))
        if self.point is _ANY:
            return facts.words("ask.which_change", ks=ks)
        return self.ask(facts, "each_k", ks=ks)

    def space(self, facts: Facts) -> Space:
        if self.point is _ANY:
            length = sum(len(point.id) + 1 for point in facts.setup.new_points)
            return Space((Blank(facts.words("blank.which"), max(length, 6)),))
        return Space(tuple(label_blank(facts, f"k = {k}:") for k in facts.setup.ks))

    def _answers(self, facts: Facts, point: str) -> list[tuple[int, str]]:
        return [(k, facts.answer(facts.vote(Reading(point, k)))) for k in facts.setup.ks]

    def answer(self, facts: Facts) -> str:
        points = explain.disagreeing(facts, facts.setup.ks) if self.point is _ANY else [self.point]
        said = []
        for point in points:
            answers = (
                facts.words(
                    "answer.at_k", answer=bold(answer), method=explain.method_name(facts, k)
                )
                for k, answer in self._answers(facts, point)
            )
            said.append(facts.words("answer.each_k", point=bold(point), answers=", ".join(answers)))
        return " ".join(said) or facts.words("answer.none_change")

    def cells(self, facts: Facts) -> list[Cell]:
        if self.point is _ANY:
            points = " ".join(explain.disagreeing(facts, facts.setup.ks))
            return [Cell(facts.words("grid.changes"), points or facts.words("grid.none"))]
        return [
            Cell(f"{self.point}\nk={k}", answer) for k, answer in self._answers(facts, self.point)
        ]
