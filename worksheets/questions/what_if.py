"""The shared part of every question that changes the examples or the scaling first."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from knn_core import UndefinedError
from knn_core.method import Scaling
from worksheets.fields import Choice, Spec, Text, Texts
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import AS_WRITTEN, Edit, Setup, Variation
from worksheets.lesson.version import Version
from worksheets.problems import Problems, refusal
from worksheets.questions.base import Question


class EditSpec(Spec):
    """A change to one example. A new id adds an example, and then needs `at` and `label`."""

    id: Text = Field(description="The example's id.")
    at: Texts | None = Field(None, description="Its new position.")
    label: Text | None = Field(None, description="Its new label.")
    remove: bool = Field(False, description="Whether it is taken out.")

    def read(self, setup: Setup) -> Edit:
        if self.remove == bool(self.at or self.label):
            hint = "Give `at`, `label` or both; or else `remove: true`."
            raise refusal(self.place, f"the change to {self.id} is unclear", hint)
        is_new = self.at and self.label and self.id.casefold() not in map(str.casefold, setup.index)
        return Edit(
            self.id if is_new else setup.example(self.id),
            setup.position(self.id, self.at) if self.at else None,
            setup.label(self.label) if self.label else None,
            self.remove,
        )


class WhatIf(Question):
    edits: list[EditSpec] = Field(
        [], description="Changes to the examples, for this question only."
    )
    scaling: Choice[Scaling] | None = Field(None, description="A scaling, for this question only.")

    def largest_k(self, setup: Setup) -> int:
        return int(vars(self)["k"])

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        for question in super().bind(setup, problems):
            with problems.gathered():
                variation = Variation(self.scaling, tuple(edit.read(setup) for edit in self.edits))
                if variation != AS_WRITTEN:
                    question._check(setup, variation)
                yield question.model_copy(update={"variation": variation})

    def _check(self, setup: Setup, variation: Variation) -> None:
        if len({edit.id for edit in variation.edits}) < len(variation.edits):
            raise refusal(self.place, "an example is changed twice here", "Merge the two changes.")
        if (left := len(variation.examples(setup.examples))) < self.largest_k(setup):
            message = f"k is {self.largest_k(setup)}, but the changes leave only {left} examples"
            raise refusal(self.place, message, "Remove fewer, or lower k.")
        try:
            Version.as_written(setup).rankings(variation)
        except UndefinedError as error:
            message = f"this change cannot be worked: {error}"
            raise refusal(self.place, message, "Change or remove it.") from None

    def scaling_lead(self, facts: Facts) -> list[str]:
        rule = explain.scaling_rule(facts, self.variation) or facts.words("edit.unscaled")
        return list(filter(None, (rule, explain.rounding_rule(facts, self.variation))))

    def lead(self, facts: Facts) -> list[str]:
        said = explain.changes(facts, self.variation)
        if self.scaling:
            return [*said, *self.scaling_lead(facts)]
        if self.edits and facts.setup.method.needs_rounding:
            # Other examples can mean another scale, or need more decimals than the sheet asks for.
            rules = (explain.scaling_rule, explain.rounding_rule)
            said += [new for rule in rules if (new := rule(facts, self.variation)) != rule(facts)]
        return said

    def examples_named(self) -> list[str]:
        return [edit.id for edit in self.variation.edits]
