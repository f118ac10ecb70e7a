"""Match terms with their meanings."""

from hashlib import blake2b
from string import ascii_lowercase
from typing import Literal

from pydantic import Field

from worksheets.blocks import Table, bold
from worksheets.fields import Spec, Text
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import Setup
from worksheets.questions.base import Question, Space, alphabetical_order


class Pair(Spec):
    """A term and what it means."""

    term: Text = Field(description="The term.")
    meaning: Text = Field(description="Its meaning.")


class Match(Question):
    """The terms in the author's order, beside their meanings in a shuffled one."""

    kind: Literal["match"]
    pairs: list[Pair] = Field(min_length=2, max_length=26, description="The right pairs.")

    def _places(self) -> list[int]:
        """The row of each term's meaning: never its own, and not changed by editing the words."""
        count = len(self.pairs)
        cycle = sorted(range(count), key=lambda row: blake2b(bytes([count, row])).digest())
        return [cycle[(cycle.index(row) + 1) % count] for row in range(count)]

    def identity(self, setup: Setup) -> tuple[object, ...]:
        terms, meanings = zip(*((pair.term, pair.meaning) for pair in self.pairs), strict=True)
        return (self.kind, alphabetical_order(terms), alphabetical_order(meanings))

    def default_prompt(self, facts: Facts) -> str:
        return facts.words("ask.match")

    def space(self, facts: Facts) -> Space:
        translate, places = facts.voice.translate, self._places()
        meanings = (self.pairs[places.index(row)].meaning for row in range(len(places)))
        rows = tuple(
            (translate(pair.term), "", f"{bold(f'{letter})')} {translate(meaning)}")
            for pair, meaning, letter in zip(self.pairs, meanings, ascii_lowercase, strict=False)
        )
        head = tuple(facts.words(f"sheet.{key}") for key in ("term", "letter", "meaning"))
        return Space(blocks=(Table(head, rows, "lcl", "fill_in"),))

    def answer(self, facts: Facts) -> str:
        said = (
            f"{facts.voice.translate(pair.term)} {bold(ascii_lowercase[place])}"
            for pair, place in zip(self.pairs, self._places(), strict=True)
        )
        return f"{', '.join(said)}."
