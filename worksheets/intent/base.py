"""What every condition provides."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from worksheets.fields import Spec, Text
from worksheets.intent.claims import Claim
from worksheets.lesson.setup import Setup
from worksheets.problems import UnknownNameError, refusal
from worksheets.questions import Question

Q = TypeVar("Q", bound=Question)


class Scope(NamedTuple):
    """What a condition can refer to. A name has several questions if it says `each`."""

    setup: Setup
    questions: Mapping[str, list[Question]]

    def question(self, name: Text, kind: type[Q], called: str) -> Q:
        found = self.questions.get(name.casefold())
        if found is None:
            raise UnknownNameError(name.place, name, "question", self.questions)
        if len(found) > 1 or not isinstance(found[0], kind):
            message = f"this condition is about one {called} question, which '{name}' is not"
            raise refusal(name.place, message, "Name such a question, with no `each` in it.")
        return found[0]


class Condition(Spec):
    def claims(self, name: str, scope: Scope) -> list[Claim]:
        return [self.claim(name, scope)]

    def claim(self, name: str, scope: Scope) -> Claim:
        raise NotImplementedError
