"""The conditions under `intent` that are about the answers to named questions."""

from typing import Literal

import numpy as np
from pydantic import Field

from knn_core.bulk import Mask
from worksheets.fields import Text, Texts
from worksheets.intent.base import Condition, Scope
from worksheets.intent.claims import Claim
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import AS_WRITTEN
from worksheets.problems import refusal
from worksheets.questions.choose_k import ChooseK
from worksheets.questions.recommend import Recommend
from worksheets.questions.redo import Redoing
from worksheets.questions.score import Score


class Changes(Condition):
    """A `redo` or `scale` question gets another answer than before, or the same one."""

    kind: Literal["changes", "unchanged"]
    question: Text = Field(description="The question's name.")

    def claim(self, name: str, scope: Scope) -> Claim:
        point, k, variation = scope.question(self.question, Redoing, "redo or scale").reading()

        def test(batch: Batch, _: str) -> Mask:
            before, after = (batch.survey(each).verdicts(k) for each in (AS_WRITTEN, variation))
            return (before.answer != after.answer) == (self.kind == "changes")

        verb = "changes" if self.kind == "changes" else "does not change"
        return Claim(name, self.place, f"'{self.question}' {verb} the answer", test, (point,))


class Mistakes(Condition):
    """The program makes so many mistakes in a `score` question."""

    kind: Literal["mistakes"]
    question: Text = Field(description="The question's name.")
    least: int = Field(1, ge=0, description="The fewest mistakes.")
    most: int | None = Field(None, ge=0, description="The most.")
    label: Text | None = Field(None, description="Count only rows with this true label.")

    def claim(self, name: str, scope: Scope) -> Claim:
        question, labels = scope.question(self.question, Score, "score"), scope.setup.labels
        counted = [scope.setup.label(self.label)] if self.label else labels

        def test(batch: Batch, _: str) -> Mask:
            truths, found = batch.trial(question.trial(int(question.k)))
            among = np.isin(truths, list(map(labels.index, counted)))
            wrong = ((found.answer != truths) & among).sum(axis=1)
            return (wrong >= self.least) & (
                wrong <= (len(truths) if self.most is None else self.most)
            )

        count = f"at least {self.least}" if self.most is None else f"{self.least} to {self.most}"
        where = f" on {counted[0]}" if self.label else ""
        return Claim(name, self.place, f"'{self.question}' has {count} mistakes{where}", test)


class BestK(Condition):
    """In a `choose-k` question, one k beats all the others."""

    kind: Literal["best-k"]
    question: Text = Field(description="The question's name.")
    k: Texts = Field([], description="The values that may be the best. Default: any.")

    def claim(self, name: str, scope: Scope) -> Claim:
        setup = scope.setup
        best = scope.question(self.question, ChooseK, "choose-k").probe(setup)
        ks = [setup.k(k) for k in self.k] or list(setup.ks)
        statement = f"'{self.question}' has a single best k, {' or '.join(map(str, ks))}"
        return Claim(name, self.place, statement, lambda batch, _: np.isin(best(batch).answer, ks))


class RatingsDiffer(Condition):
    """Two `recommend` questions predict different ratings."""

    kind: Literal["ratings-differ"]
    questions: Texts = Field(description="The two questions' names.")

    def claim(self, name: str, scope: Scope) -> Claim:
        if len(self.questions) != 2:
            raise refusal(self.place, "this condition compares two questions", "Name two.")
        wishes = [scope.question(each, Recommend, "recommend").wish for each in self.questions]

        def test(batch: Batch, _: str) -> Mask:
            one, other = (batch.recommendations(wish).answer for wish in wishes)
            return one != other

        statement = "'{}' and '{}' predict different ratings".format(*self.questions)
        return Claim(name, self.place, statement, test)
