"""The conditions under `intent` that are about points, labels and ties."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from pydantic import Field

from knn_core.bulk import Mask
from worksheets.fields import Text, Texts
from worksheets.intent.base import Condition, Scope
from worksheets.intent.claims import Claim, no_deciding_ties
from worksheets.lesson.lattice import Batch
from worksheets.lesson.maps import clear_disagreements, other_disagreements
from worksheets.lesson.setup import Setup
from worksheets.problems import refusal

_GRID_SAMPLES = 7  # a scattered seventh of the grid usually settles a search of it


class AtPoints(Condition):
    point: Text = Field(Text("any"), description="A new point's id, `any` one of them, or `each`.")

    def at_points(self, name: str, setup: Setup, fact: str, test: Callable[[Batch], Mask]) -> Claim:
        quantifier, every = self.point.casefold(), tuple(point.id for point in setup.new_points)
        points = every if quantifier in ("any", "each") else (setup.point(self.point),)
        if not points:
            raise refusal(self.place, "this lesson has no new points", "Remove this condition.")
        where = {"any": "some new point", "each": "each new point"}.get(quantifier, points[0])
        statement = f"at {where}, {fact}"
        return Claim(
            name, self.place, statement, lambda batch, _: test(batch), points, quantifier == "any"
        )


class Agreement(AtPoints):
    """The answers for several values of k differ, or are the same."""

    kind: Literal["disagree", "agree"]
    k: Texts = Field([], description="The values of k to compare. Default: smallest and largest.")

    def claim(self, name: str, scope: Scope) -> Claim:
        setup = scope.setup
        ks = sorted({setup.k(k) for k in self.k or ("smallest", "largest")})
        if len(ks) < 2:
            raise refusal(self.place, "there is only one k to compare", "List several in method.k.")

        def agree(batch: Batch) -> Mask:
            answers = np.array([batch.survey().verdicts(k).answer for k in ks])
            return (answers == answers[0]).all(axis=0)

        fact = f"the answers for k = {' and '.join(map(str, ks))} {self.kind}"
        if self.kind == "agree":
            return self.at_points(name, setup, fact, agree)
        fact += ", with no tie deciding either"
        return self.at_points(name, setup, fact, lambda batch: clear_disagreements(batch, ks))


class HarmlessTie(AtPoints):
    """Examples that share a label tie for the last voting place, and it changes nothing."""

    kind: Literal["harmless-tie"]
    k: Text = Field(Text("largest"), description="The vote that has the tie.")

    def claim(self, name: str, scope: Scope) -> Claim:
        k = scope.setup.k(self.k)

        def test(batch: Batch) -> Mask:
            survey, labels = batch.survey(), np.array(batch.labels())
            verdicts = survey.verdicts(k)
            found = ~verdicts.depends_on_tie & (survey.nearness_of(k + 1) == verdicts.cutoff)
            tied = survey.nearness[found] == verdicts.cutoff[found][:, None]
            first = labels[tied.argmax(axis=-1)]
            found[found] = ~(tied & (labels != first[:, None])).any(axis=-1)
            return found

        fact = f"examples with the same label tie for the last place in the vote of {k}"
        return self.at_points(name, scope.setup, fact, test)


class Margin(AtPoints):
    """All the voters have one label, or they do not."""

    kind: Literal["unanimous", "split"]
    k: Text = Field(Text("largest"), description="The vote.")

    def claim(self, name: str, scope: Scope) -> Claim:
        k = scope.setup.k(self.k)

        def test(batch: Batch) -> Mask:
            survey, labels = batch.survey(), np.array(batch.labels())
            voting = survey.nearness <= survey.verdicts(k).cutoff[..., None]
            others = labels != labels[voting.argmax(axis=-1)][..., None]
            return (voting & others).any(axis=-1) == (self.kind == "split")

        return self.at_points(name, scope.setup, f"the vote of {k} is {self.kind}", test)


class Answer(AtPoints):
    """A new point gets a certain label."""

    kind: Literal["answer"]
    k: Text = Field(Text("largest"), description="The vote.")
    label: Text = Field(description="The label it gets.")

    def claim(self, name: str, scope: Scope) -> Claim:
        setup = scope.setup
        if setup.method.predict == "number":
            raise refusal(self.place, "this lesson predicts numbers, not labels", "Remove this.")
        k, label = setup.k(self.k), setup.label(self.label)

        def test(batch: Batch) -> Mask:
            return batch.survey().verdicts(k).answer == setup.labels.index(label)

        return self.at_points(name, setup, f"the answer for k = {k} is {label}", test)


class Labeled(Condition):
    """An example has a certain label, as some prose assumes."""

    kind: Literal["labeled"]
    example: Text = Field(description="The example's id.")
    label: Text = Field(description="Its label.")

    def claim(self, name: str, scope: Scope) -> Claim:
        setup = scope.setup
        example, label = setup.example(self.example), setup.label(self.label)
        holds = any((row.id, row.label) == (example, label) for row in setup.examples)
        statement = f"{example} is labeled {label}"
        return Claim(name, self.place, statement, lambda batch, _: np.full(len(batch.rows), holds))


class NoDecidingTies(Condition):
    """No answer on the sheet depends on how ties are broken."""

    kind: Literal["no-deciding-ties"]

    def claims(self, name: str, scope: Scope) -> list[Claim]:
        questions = [question for each in scope.questions.values() for question in each]
        return no_deciding_ties(name, self.place, scope.setup, questions)


class SmallTies(AtPoints):
    """A tie for the last voting place adds at most one voter, so a shortlist holds them all."""

    kind: Literal["small-ties"]
    point: Text = Field(Text("each"), description="A new point's id, or `each`.")

    def claim(self, name: str, scope: Scope) -> Claim:
        def test(batch: Batch) -> Mask:
            place = batch.survey().nearness_of
            return np.logical_and.reduce([place(k + 2) != place(k) for k in scope.setup.ks])

        return self.at_points(name, scope.setup, "a tie adds at most one voter", test)


class DisagreeElsewhere(Condition):
    """The smallest and largest k disagree at some grid point that is not a new point."""

    kind: Literal["disagree-elsewhere"]

    def claim(self, name: str, scope: Scope) -> Claim:
        if not {"map", "several_k"} <= scope.setup.traits:
            hint = "It needs several values of k, and one or two features of at most 25 steps."
            raise refusal(self.place, "this lesson has no map of answers to search", hint)

        def test(batch: Batch, _: str) -> Mask:
            found = np.zeros(len(batch.rows), dtype=np.bool_)
            for start in range(_GRID_SAMPLES):
                positions = batch.lattice.grid[start::_GRID_SAMPLES]
                if len(positions) and not found.all():
                    found[~found] = other_disagreements(batch.only(~found), positions).any(axis=1)
            return found

        statement = "the smallest and largest k disagree at a grid point other than the new points"
        return Claim(name, self.place, statement, test)
