"""Multiple choice."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Literal, Self

from pydantic import Field

from worksheets.blocks import Blank, Items, bold
from worksheets.fields import Prose, Text
from worksheets.lesson.facts import Facts
from worksheets.lesson.placeholders import say
from worksheets.lesson.setup import Setup
from worksheets.problems import Problems
from worksheets.questions.base import Question, Space, alphabetical_order


class MultipleChoice(Question):
    """Pick one of the author's options."""

    kind: Literal["choice"]
    text: Prose = Field(description="The question.")
    options: Prose = Field(min_length=2, max_length=8, description="The options, in order.")
    right: Text = Field(description="The right option's letter, from a.")

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        letters = list(ascii_lowercase[: len(self.options)])
        if any(option.when or option.unless for option in self.options):
            hint = "Every sheet has the same letters. Put `when` on the whole question."
            problems.add(self.place, "an option cannot have `when` or `unless`", hint)
        elif self.right.casefold() not in letters:
            hint = f"Give the right option's letter: {', '.join(letters)}."
            problems.add(self.right.place, f"there is no option '{self.right}'", hint)
        else:
            yield self.model_copy(update={"right": self.right.casefold()})

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, self.right, alphabetical_order([each.text for each in self.options]))

    def space(self, facts: Facts) -> Space:
        options = Items(tuple(say(facts, option.text) for option in self.options), "letter")
        return Space((Blank(facts.words("blank.letter"), 3),), (options,))

    def answer(self, facts: Facts) -> str:
        option = self.options[ascii_lowercase.index(self.right)]
        return f"{bold(f'{self.right})')} {say(facts, option.text)}"
