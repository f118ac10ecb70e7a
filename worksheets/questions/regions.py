"""Shade the decision regions, or read them."""

from collections.abc import Iterator
from typing import Literal, Self

from msgspec.structs import replace
from pydantic import Field

from worksheets.blocks import Beside, Block, Plot
from worksheets.fields import Text, Texts
from worksheets.lesson.facts import Facts
from worksheets.lesson.regions import region_plots
from worksheets.lesson.setup import Setup
from worksheets.problems import Problems
from worksheets.questions.base import Space
from worksheets.questions.what_if import WhatIf


class Regions(WhatIf):
    """A plot of the examples for each k, side by side, to shade or already shaded."""

    needs = ("regions",)

    kind: Literal["regions"]
    k: Texts = Field([Text("smallest")], min_length=1, description="The values of k to plot.")
    given: Texts = Field([], description="Those of them whose regions are already shaded.")

    def largest_k(self, setup: Setup) -> int:
        return max(map(setup.k, self.k))

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        for question in super().bind(setup, problems):
            with problems.gathered():
                given = [Text(setup.k(k)) for k in self.given]
                ks = list(dict.fromkeys([*(Text(setup.k(k)) for k in self.k), *given]))
                numbered = self.numbered and (len(ks) > len(given) or bool(self.sample))
                yield question.model_copy(update={"k": ks, "given": given, "numbered": numbered})

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, self.k, self.given, self.variation)

    def _to_shade(self) -> list[int]:
        return [int(k) for k in self.k if k not in self.given]

    @property
    def closed(self) -> bool:
        return bool(self._to_shade())

    def default_prompt(self, facts: Facts) -> str:
        labels = facts.setup.labels
        if not self._to_shade():
            return facts.words("ask.regions_given")
        key = "ask.shade" if len(labels) == 2 else "ask.outline"
        return facts.words(key, label=facts.label(labels[0]))

    def instructions(self, facts: Facts) -> list[str]:
        some_hidden = len(facts.voice.shown) < len(facts.setup.examples)
        return [facts.words("ask.more_examples")] * some_hidden

    def space(self, facts: Facts) -> Space:
        ks, given = list(map(int, self.k)), list(map(int, self.given))
        return Space(blocks=(Beside(tuple(region_plots(facts, ks, given, self.variation))),))

    def answer(self, facts: Facts) -> str:
        return facts.words("answer.regions")

    def _shaded(self, facts: Facts) -> list[Plot]:
        return region_plots(facts, self._to_shade(), self._to_shade(), self.variation)

    def answer_blocks(self, facts: Facts) -> list[Block]:
        return [Beside(tuple(self._shaded(facts)))]

    def marking_figures(self, facts: Facts) -> list[Plot]:
        return [replace(plot, size="small") for plot in self._shaded(facts)]
