"""What do the k nearest examples say?"""

from typing import Literal

from pydantic import Field

from worksheets.blocks import bold
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import Reading, Setup
from worksheets.questions.base import AboutVote, Cell, Space, ids_blank, label_blank


class Voting(AboutVote):
    """The shared part of every question whose answer is one vote."""

    ask_neighbors: bool = Field(True, description="Whether students also name the neighbors.")

    def reading(self) -> Reading:
        return Reading(self.point, int(self.k), self.variation)

    def readings(self, setup: Setup) -> list[Reading]:
        return [self.reading()]

    def default_prompt(self, facts: Facts) -> str:
        method = explain.method_name(facts, int(self.k))
        return self.ask(facts, facts.setup.method.predict, method=method)

    def space(self, facts: Facts) -> Space:
        def build() -> Space:
            k = int(self.k)
            names = [ids_blank(facts, "nearest" if k == 1 else "neighbors", k)] * self.ask_neighbors
            return Space((*names, label_blank(facts)))

        return facts.once(("vote space", self.k, self.ask_neighbors), build)

    def answer(self, facts: Facts) -> str:
        reading = self.reading()
        vote = facts.vote(reading)
        method = explain.method_name(facts, reading.k)
        said = [
            facts.words(
                "answer.vote", point=self.point, method=method, answer=bold(facts.answer(vote))
            )
        ]
        if self.ask_neighbors:
            names = explain.neighbors_to_accept(facts, reading)
            said.append(facts.words("answer.neighbors", reading.k, ids=names))
        if vote.depends_on_tie:
            said.append(facts.words("answer.by_tie_rule"))
        return " ".join(said)

    def cells(self, facts: Facts) -> list[Cell]:
        reading = self.reading()
        head, answer = f"{self.point}\nk={self.k}", facts.answer(facts.vote(reading))
        if not self.ask_neighbors:
            return [Cell(head, answer)]
        names = explain.neighbors_in_short(facts, reading)
        return [Cell(head, answer, names, facts.words("grid.neighbors"))]


class Vote(Voting):
    """Give a new point its label, or its predicted number."""

    kind: Literal["vote"]
