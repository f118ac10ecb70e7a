"""A question answered in the student's own words."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from worksheets.fields import Prose
from worksheets.lesson.setup import Setup
from worksheets.problems import Problems
from worksheets.questions.base import Unanswered


class Open(Unanswered):
    """A written answer, marked against the author's sample."""

    kind: Literal["open"]
    text: Prose = Field(description="The question.")

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        if not self.sample:
            hint = "Add `sample:` with an answer that the teacher can mark against."
            problems.add(self.place, "this open question has no sample answer", hint)
        yield self
