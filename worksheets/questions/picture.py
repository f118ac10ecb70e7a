"""A picture of one vote."""

from typing import Literal

from pydantic import Field

from worksheets.lesson import figures
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import Reading
from worksheets.questions.base import AboutVote, Space, Unanswered


class Picture(Unanswered, AboutVote):
    """A plot with a line from a new point to each neighbor. Add `sample` to ask about it."""

    needs = ("new_points", "regions")

    kind: Literal["picture"]
    numbered: bool = Field(False, description="Whether it takes the next question number.")

    def needs_every_example(self) -> bool:
        return True

    def default_prompt(self, facts: Facts) -> str:
        return facts.words("ask.picture", point=self.point)

    def space(self, facts: Facts) -> Space:
        return Space(blocks=(figures.neighborhood(facts, Reading(self.point, int(self.k))),))
