"""Score the program on rows whose labels are known."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from msgspec.structs import replace
from pydantic import Field

from knn_core import UNDECIDED, UndefinedError
from worksheets.blocks import Blank, Block, Items, Table, bold
from worksheets.fields import Choice, Text, Texts, Trait, one_or_more
from worksheets.lesson import charts, explain
from worksheets.lesson.facts import Facts
from worksheets.lesson.lattice import Batch, Outcome, Probe
from worksheets.lesson.placeholders import Names
from worksheets.lesson.setup import Point, Reading, Setup, Trial
from worksheets.lesson.version import Version
from worksheets.problems import Problems, refusal
from worksheets.questions.base import EACH, LARGEST, Cell, Space
from worksheets.questions.distances import across_or_down
from worksheets.questions.what_if import WhatIf

Figure = Literal["accuracy", "confusion", "precision", "recall"]


class Testing(WhatIf):
    """The shared part of every question that compares answers with true labels."""

    needs: ClassVar[tuple[Trait, ...]] = ("labels",)

    on: Choice[Literal["test-set", "leave-one-out"]] = Field(
        "test-set", description="The rows: `test_set`, or each example against all the others."
    )

    def trial(self, k: int) -> Trial:
        return Trial(self.on, k, self.variation)

    def rows(self, facts: Facts) -> tuple[Point, ...]:
        return self.trial(1).rows(facts.version.examples, facts.version.points)

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        for question in super().bind(setup, problems):
            others = len(question.variation.examples(setup.examples)) - 1
            if self.on == "test-set" and not setup.test_set:
                hint = "Add `test_set:` rows, or write `on: leave-one-out`."
                problems.add(self.place, "this lesson has no test set", hint)
            elif self.on == "leave-one-out" and others < question.largest_k(setup):
                message = f"leaving one out leaves {others} examples, fewer than k"
                problems.add(self.place, message, "Lower k, or add examples.")
            else:
                with problems.gathered():
                    question._try(setup)
                    yield question

    def _try(self, setup: Setup) -> None:
        try:
            Version.as_written(setup).answers(self.trial(1))
        except UndefinedError as error:
            message = f"once an example is left out, a row cannot be compared: {error}"
            raise refusal(self.place, message, "Change the examples or the method.") from None


class Score(Testing):
    """Compare the program's answers with the true labels, and sum up."""

    kind: Literal["score"]
    k: Text = Field(LARGEST, description="A value in method.k, `smallest`, `largest` or `each`.")
    ask: Annotated[list[Choice[Figure]], one_or_more(Figure)] = Field(
        ["accuracy"], min_length=1, description="What students work out."
    )
    label: Text | None = Field(None, description="For precision and recall. Default: the first.")
    work: Texts = Field(
        [EACH], description="The rows that students label: ids, `each`, or [] to give them all."
    )
    table: bool = Field(True, description="False if an earlier question has the table of answers.")

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        for question in super().bind(setup, problems):
            with problems.gathered():
                rows = question.trial(1).rows(setup.examples, setup.points)
                every = [name.casefold() for name in self.work] == [EACH]
                work = (
                    [r.id for r in rows]
                    if every
                    else [setup.find(n, rows, "row") for n in self.work]
                )
                if not self.table and work and not every:
                    raise refusal(self.place, "`work` needs the table", "Remove `table: false`.")
                scaled = question.variation.method(setup.method).scaling != "none"
                if self.table and work and scaled and self.on == "leave-one-out":
                    message = "each example left out has its own scale, which no sheet can state"
                    raise refusal(self.place, message, "Write `work: []` to give the answers.")
                label = setup.label(self.label) if self.label else setup.labels[0]
                yield question.model_copy(update={"work": work * self.table, "label": label})

    def names(self) -> Names:
        return {"k": self.k}

    def readings(self, setup: Setup) -> list[Reading]:
        asked = self.work if self.on == "test-set" else []
        return [Reading(name, int(self.k), self.variation) for name in asked]

    def needs_every_example(self) -> bool:
        return bool(self.work) and self.on == "leave-one-out"

    def probe(self, setup: Setup) -> Probe:
        trial = self.trial(int(self.k))
        worked = np.array([row.id in self.work for row in trial.rows(setup.examples, setup.points)])

        def number_right(batch: Batch) -> Outcome:
            truths, (answers, fragile) = batch.trial(trial)
            unclear = (fragile & worked) | (answers == UNDECIDED)
            return Outcome((answers == truths).sum(axis=1), unclear.any(axis=1))

        return number_right

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, self.trial(int(self.k)), self.ask, self.label, self.work)

    def default_prompt(self, facts: Facts) -> str:
        said, method = [], explain.method_name(facts, int(self.k))
        if self.table:
            key = f"ask.{'work' if self.work else 'given'}_{self.on.replace('-', '_')}"
            said.append(facts.words(key, method=method))
        said += [facts.words(f"ask.{each}", label=facts.label(self.label)) for each in self.ask]
        return " ".join(said)

    def _table(self, facts: Facts, filled: bool) -> Table:
        answers = facts.version.answers(self.trial(int(self.k)))
        columns, wrong = [], set()
        for place, (row, answer) in enumerate(zip(self.rows(facts), answers, strict=True)):
            said = facts.label(answer) if filled or row.id not in self.work else ""
            at = [facts.at(row.at)] * bool(self.work)
            columns.append((row.id, *at, facts.label(row.label), said))
            wrong |= {place} if filled and answer != row.label else set()
        keys = (
            "sheet.example",
            *["steps.position"] * bool(self.work),
            "score.truth",
            "score.answer",
        )
        names = list(map(facts.words, keys))
        return across_or_down(names, columns, "data" if filled else "fill_in", frozenset(wrong))

    def _confusion(self, facts: Facts, blank: bool = False) -> list[Table]:
        if "confusion" not in self.ask:
            return []
        confusion = facts.version.confusion(self.trial(int(self.k)))
        table = charts.confusion_table(facts.wording, confusion, facts.label, blank)
        return [replace(table, shaded=frozenset())]  # in the table above it, shading means wrong

    def _figures(self, facts: Facts) -> dict[str, tuple[int, int]]:
        confusion = facts.version.confusion(self.trial(int(self.k)))
        found = {
            "accuracy": (confusion.right, confusion.total),
            "precision": confusion.precision(self.label),
            "recall": confusion.recall(self.label),
        }
        return {name: found[name] for name in self.ask if name in found}

    def space(self, facts: Facts) -> Space:
        tables = [self._table(facts, filled=False)] if self.table else []
        asked = [name for name in self.ask if name != "confusion"]
        blanks = tuple(Blank(facts.words(f"blank.{name}"), 10) for name in asked)
        blocks = (*tables, *self._confusion(facts, blank=True))
        return Space((), blocks, blanks) if blocks else Space(blanks)

    def answer(self, facts: Facts) -> str:
        said = [
            facts.words(
                f"answer.{name}",
                label=facts.label(self.label),
                score=bold(charts.score_text(facts.wording, *figure)),
            )
            for name, figure in self._figures(facts).items()
        ]
        said += [facts.words("answer.mistakes_shaded")] * self.table
        return " ".join(said) or facts.words("answer.confusion")

    def answer_blocks(self, facts: Facts) -> list[Block]:
        return [*([self._table(facts, filled=True)] if self.table else []), *self._confusion(facts)]

    def _worked(self, facts: Facts) -> Iterator[tuple[Facts, Reading]]:
        """Each vote that students work out, with the facts that it is read from."""
        rows, k = self.rows(facts), int(self.k)
        for place, row in ((place, row) for place, row in enumerate(rows) if row.id in self.work):
            if self.on == "test-set":
                yield facts, Reading(row.id, k, self.variation)
            else:
                there = facts.trying(row._replace(label=None), rows[:place] + rows[place + 1 :])
                yield there, Reading(row.id, k, self.variation._replace(edits=()))

    def instructions(self, facts: Facts) -> list[str]:
        """Examples may be harder to tell apart from each other than from the new points."""
        if self.on == "test-set" or not self.work or not facts.setup.method.needs_rounding:
            return []

        def digits(vote: tuple[Facts, Reading]) -> tuple[int, ...]:
            return vote[0].ranking(vote[1].point, vote[1].variation).model.rounding or ()

        there, reading = max(self._worked(facts), key=digits)
        rule = explain.rounding_rule(there, reading.variation)
        return [rule] * (rule != explain.rounding_rule(facts, self.variation))

    def working(self, facts: Facts) -> list[Block]:
        lines = tuple(
            f"{bold(reading.point)} – {explain.vote_working(there, reading)}"
            for there, reading in self._worked(facts)
        )
        return [Items(lines)] if lines else []

    def cells(self, facts: Facts) -> list[Cell]:
        trial = self.trial(int(self.k))
        answers = zip(self.rows(facts), facts.version.answers(trial), strict=True)
        cells = [
            Cell(row.id, facts.label(answer)) for row, answer in answers if row.id in self.work
        ]
        for table in self._confusion(facts):
            lines = (", ".join(row[1:]) for row in table.rows)
            cells.append(Cell(facts.words("grid.confusion"), " | ".join(lines)))
        for name, (right, total) in self._figures(facts).items():
            cells.append(Cell(facts.words(f"grid.{name}"), f"{right}/{total}"))
        return cells
