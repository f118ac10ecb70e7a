"""Turn a real text into features."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from worksheets.blocks import Blank, Paragraph, bold
from worksheets.fields import Text
from worksheets.lesson.counting import counts
from worksheets.lesson.facts import Facts, capitalized
from worksheets.lesson.setup import Setup
from worksheets.problems import Problems
from worksheets.questions.base import Question, Space


class CountFeatures(Question):
    """Count each feature in a text. The features say what they count, with `counts`."""

    kind: Literal["count"]
    of: Text = Field(description="The text. It is never translated, so that its counts hold.")

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        with problems.gathered():
            counts(setup, self.of)
            yield self

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, counts(setup, self.of))

    def default_prompt(self, facts: Facts) -> str:
        return facts.words("ask.count")

    def instructions(self, facts: Facts) -> list[str]:
        rules = (f"count.{feature.counts}" for feature in facts.setup.features)
        return [facts.words(key) for key in dict.fromkeys(rules) if key in facts.wording.phrases]

    def _names(self, facts: Facts) -> list[str]:
        return [facts.feature(index) for index in range(len(facts.setup.features))]

    def space(self, facts: Facts) -> Space:
        captions = (facts.words("blank.named", name=capitalized(n)) for n in self._names(facts))
        text = Paragraph(facts.words("ask.quoted", text=self.of), "answer")
        return Space((), (text,), tuple(Blank(caption, 4) for caption in captions))

    def answer(self, facts: Facts) -> str:
        pairs = zip(self._names(facts), counts(facts.setup, self.of), strict=True)
        return " ".join(
            facts.words("steps.line", name=capitalized(name), sum=bold(str(count)))
            for name, count in pairs
        )
