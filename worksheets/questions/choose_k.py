"""Which k does best?"""

from fractions import Fraction
from typing import Literal

import numpy as np
from pydantic import Field

from knn_core import UNDECIDED
from worksheets.blocks import Blank, Block, bold
from worksheets.lesson import charts
from worksheets.lesson.facts import Facts
from worksheets.lesson.lattice import Batch, Outcome, Probe
from worksheets.lesson.setup import Setup
from worksheets.questions.base import Cell, Space
from worksheets.questions.distances import across_or_down
from worksheets.questions.score import Testing

NO_SINGLE_BEST = 0


class ChooseK(Testing):
    """Given the program's answers at every k in method.k, count the right ones and pick a k."""

    needs = ("labels", "several_k")

    kind: Literal["choose-k"]
    plot: bool = Field(False, description="Whether students also plot accuracy against k.")

    def largest_k(self, setup: Setup) -> int:
        return max(setup.ks)

    def probe(self, setup: Setup) -> Probe:
        def best(batch: Batch) -> Outcome:
            trials = [batch.trial(self.trial(k)) for k in setup.ks]
            right = np.array([(found.answer == truths).sum(axis=1) for truths, found in trials])
            alone = (right == right.max(axis=0)).sum(axis=0) == 1
            chosen = np.where(alone, np.array(setup.ks)[right.argmax(axis=0)], NO_SINGLE_BEST)
            undecided = [(found.answer == UNDECIDED).any(axis=1) for _, found in trials]
            return Outcome(chosen, np.logical_or.reduce(undecided))

        return best

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, self.on, self.variation)

    def default_prompt(self, facts: Facts) -> str:
        said = [facts.words(f"ask.choose_{self.on.replace('-', '_')}"), facts.words("ask.choose_k")]
        return " ".join(said + [facts.words("ask.plot_accuracy")] * self.plot)

    def space(self, facts: Facts) -> Space:
        ks = facts.setup.ks
        answers = (map(facts.label, facts.version.answers(self.trial(k))) for k in ks)
        columns = [
            (row.id, facts.label(row.label), *said)
            for row, *said in zip(self.rows(facts), *answers, strict=True)
        ]
        names = (
            facts.words("sheet.example"),
            facts.words("score.truth"),
            *(f"k = {k}" for k in ks),
        )
        axes = [charts.accuracy_plot(facts.wording, {}, ks)] if self.plot else []
        blanks = [Blank(facts.words("blank.right_at", k=k), 4) for k in ks]
        blanks.append(Blank(facts.words("blank.best_k"), 4))
        return Space((), (across_or_down(names, columns, "data"), *axes), tuple(blanks))

    def _right(self, facts: Facts) -> dict[int, int]:
        return {k: facts.version.confusion(self.trial(k)).right for k in facts.setup.ks}

    def _best(self, facts: Facts) -> list[str]:
        right = self._right(facts)
        return [str(k) for k in right if right[k] == max(right.values())]

    def answer(self, facts: Facts) -> str:
        total, best = len(self.rows(facts)), self._best(facts)
        scores = (
            facts.words("answer.right_at", k=k, score=charts.score_text(facts.wording, n, total))
            for k, n in self._right(facts).items()
        )
        chosen = facts.words("answer.best_k", len(best), k=bold(facts.wording.join(best, "or")))
        return " ".join([*scores, chosen])

    def _plot(self, facts: Facts) -> Block:
        total = len(self.rows(facts))
        line = {k: Fraction(right, total) for k, right in self._right(facts).items()}
        return charts.accuracy_plot(facts.wording, {"": line})

    def answer_blocks(self, facts: Facts) -> list[Block]:
        return [self._plot(facts)] if self.plot else []

    def working(self, facts: Facts) -> list[Block]:
        return [] if self.plot else [self._plot(facts)]

    def cells(self, facts: Facts) -> list[Cell]:
        right = facts.words("grid.right")
        counts = (Cell(f"{right}\nk={k}", str(count)) for k, count in self._right(facts).items())
        return [Cell(facts.words("grid.best_k"), "/".join(self._best(facts))), *counts]
