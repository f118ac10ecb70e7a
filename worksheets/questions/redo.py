"""Change, add or remove an example, and vote again."""

from typing import Literal

from pydantic import Field

from worksheets.blocks import Block, Paragraph
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts
from worksheets.lesson.steps import prepared_point
from worksheets.questions.base import Cell, Space
from worksheets.questions.distances import (
    blank_table,
    distance_cells,
    distances_row,
    point_blanks,
    point_cells,
    self_check,
    worked_table,
)
from worksheets.questions.vote import Voting
from worksheets.questions.what_if import EditSpec, WhatIf


class Redoing(WhatIf, Voting):
    table: bool = Field(False, description="Whether there is a table for the new distances.")

    def needs_every_example(self) -> bool:
        return any(edit.removed for edit in self.variation.edits)

    def space(self, facts: Facts) -> Space:
        blanks = super().space(facts).blanks
        first = point_blanks(facts, self.point, self.variation)
        if not self.table:
            return Space((*first, *blanks))
        return Space(first, (blank_table(facts, self.point, self.variation),), blanks)

    def instructions(self, facts: Facts) -> list[str]:
        return self_check(facts, self.point, self.variation) if self.table else []

    def answer(self, facts: Facts) -> str:
        when = facts.words(
            "answer.after_scaling" if self.scaling not in (None, "none") else "answer.after_change"
        )
        return f"{when} {super().answer(facts)}"

    def answer_blocks(self, facts: Facts) -> list[Block]:
        return [distances_row(facts, self.point, self.variation)] if self.table else []

    def cells(self, facts: Facts) -> list[Cell]:
        distances = distance_cells(facts, self.point, self.variation) if self.table else []
        return [*point_cells(facts, self.point, self.variation), *distances, *super().cells(facts)]

    def working(self, facts: Facts) -> list[Block]:
        said = [*self.lead(facts), *prepared_point(facts, self.point, self.variation)]
        moved = self.scaling or any(edit.at for edit in self.variation.edits)
        tables = [worked_table(facts, self.point, self.variation)] if moved or self.table else []
        vote = Paragraph(explain.vote_working(facts, self.reading()))
        return [Paragraph(" ".join(said), introduces=True), *tables, vote]


class Redo(Redoing):
    """Change, add or remove examples, then vote again."""

    kind: Literal["redo"]
    edits: list[EditSpec] = Field(min_length=1, description="The changes, for this question only.")
