"""Predict a missing rating from similar users, or from similar items."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from knn_core import UndefinedError
from worksheets.blocks import Blank, Block, Paragraph, Table, bold
from worksheets.fields import Choice, Text, derived
from worksheets.lesson import explain, ratings
from worksheets.lesson.facts import Facts
from worksheets.lesson.lattice import Probe
from worksheets.lesson.placeholders import Names
from worksheets.lesson.setup import Setup, Wish
from worksheets.lesson.version import Version, wishes
from worksheets.problems import Problems, refusal
from worksheets.questions.base import EACH, LARGEST, Cell, Question, Space
from worksheets.questions.distances import across_or_down, results_row


def _corner(facts: Facts, wish: Wish) -> str:
    return facts.words("ratings.user" if wish.by == "user" else "sheet.example")


def ratings_table(facts: Facts, wish: Wish, filled: bool) -> Table:
    """A column for each user or item that could be a neighbor, worked or to fill in."""
    found, names = facts.version.recommendation(wish), ratings.line_names(facts, wish)
    lines = ratings.comparison_lines(facts, found.places)
    start, end = facts.outline.worked_example
    done = {start} if wish.by == "user" and names[wish.user] == end and found.places == 2 else set()
    if facts.voice.support:
        done.add(names[min(found.comparisons)])
    columns = []
    for line, comparison in found.comparisons.items():
        cells = [step(comparison) for step in lines.values()]
        cells += [facts.wording.number(found.means[line], found.places)] if found.means else []
        cells = cells if filled or names[line] in done else [""] * len(cells)
        columns.append((names[line], facts.wording.number(found.ratings[line]), *cells))
    rating = facts.words(f"ratings.rating_{wish.by}", None, **ratings.who_and_what(facts, wish))
    heads = (
        _corner(facts, wish),
        rating,
        *lines,
        *[facts.words("ratings.mean")] * bool(found.means),
    )
    chosen = (place for place, line in enumerate(found.comparisons) if line in found.vote.neighbors)
    shaded = frozenset(chosen if filled else ())
    return across_or_down(heads, columns, "dense" if filled else "fill_in", shaded)


class Recommend(Question):
    """Fill a gap in the ratings."""

    needs = ("ratings",)

    kind: Literal["recommend"]
    user: Text = Field(EACH, description="Whose rating, or `each` user who has a gap.")
    item: Text = Field(EACH, description="Of what, or `each` item that they have not rated.")
    by: Choice[Literal["user", "item"]] = Field("user", description="What the neighbors are.")
    k: Text = Field(LARGEST, description="A value in method.k, `smallest`, `largest` or `each`.")
    table: bool = Field(True, description="Whether there is a table for the working.")
    wish: SkipJsonSchema[Any] = derived(None, "wish")

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        for question in super().bind(setup, problems):
            with problems.gathered():
                for wish in self._wishes(setup, int(question.k)):
                    yield question.model_copy(update={"wish": wish})

    def _wishes(self, setup: Setup, k: int) -> Iterator[Wish]:
        found = [wish for wish in wishes(setup) if (wish.k, wish.by) == (k, self.by)]
        if self.user.casefold() != EACH:
            user = setup.index[setup.example(self.user)]
            found = [wish for wish in found if wish.user == user]
        if self.item.casefold() != EACH:
            item = setup.feature(self.item)
            found = [wish for wish in found if wish.item == item]
        if not found:
            raise refusal(self.place, "there is no gap to fill here", "Write - for that rating.")
        for wish in found:
            try:
                Version.as_written(setup).recommendation(wish)
            except UndefinedError as error:
                user_name, item_name = setup.examples[wish.user].id, setup.features[wish.item].name
                message = f"{user_name}'s rating of {item_name} cannot be predicted: {error}"
                raise refusal(self.place, message, "Add ratings, or ask of another gap.") from None
            yield wish

    def names(self) -> Names:
        return {"k": self.k}

    def needs_every_example(self) -> bool:
        return True

    def probe(self, setup: Setup) -> Probe:
        return lambda batch: batch.recommendations(self.wish)

    def identity(self, setup: Setup) -> tuple[object, ...]:
        return (self.kind, self.wish)

    def default_prompt(self, facts: Facts) -> str:
        values = ratings.who_and_what(facts, self.wish)
        method = explain.method_name(facts, self.wish.k)
        return facts.words(f"ask.recommend_{self.by}", None, method=method, **values)

    def _total(self, facts: Facts) -> str:
        found = facts.version.recommendation(self.wish)
        total = sum(each.measure or 0 for each in found.comparisons.values())
        return facts.wording.number(total, found.places)

    def instructions(self, facts: Facts) -> list[str]:
        key = "round_similarities" if facts.setup.method.is_similarity else "round"
        said = [facts.words(f"ratings.{key}", facts.version.recommendation(self.wish).places)]
        if facts.voice.class_set and self.table:
            key = "similarities" if facts.setup.method.is_similarity else "mean_gaps"
            said.append(facts.words(f"ask.check_{key}", total=bold(self._total(facts))))
        return said

    def space(self, facts: Facts) -> Space:
        longest = max(map(len, ratings.line_names(facts, self.wish)))
        blanks = (
            Blank(facts.words("blank.neighbors"), self.wish.k * (longest + 1)),
            Blank(facts.words("blank.number"), 7),
        )
        if not self.table:
            return Space(blanks)
        return Space((), (ratings_table(facts, self.wish, filled=False),), blanks)

    def answer(self, facts: Facts) -> str:
        values, names = ratings.who_and_what(facts, self.wish), ratings.neighbors(facts, self.wish)
        rating = bold(ratings.prediction(facts, self.wish))
        said = facts.words(f"answer.recommend_{self.by}", None, rating=rating, **values)
        return (
            f"{said} {facts.words('answer.neighbors', len(names), ids=facts.wording.join(names))}"
        )

    def answer_blocks(self, facts: Facts) -> list[Block]:
        name = next(reversed(ratings.comparison_lines(facts, None)))
        return (
            [results_row(_corner(facts, self.wish), name, self.cells(facts))] if self.table else []
        )

    def working(self, facts: Facts) -> list[Block]:
        table = ratings_table(facts, self.wish, filled=True)
        return [table, Paragraph(ratings.prediction_working(facts, self.wish))]

    def cells(self, facts: Facts) -> list[Cell]:
        head = "\n".join(ratings.who_and_what(facts, self.wish).values())
        names = ", ".join(ratings.neighbors(facts, self.wish))
        found, lines = facts.version.recommendation(self.wish), ratings.line_names(facts, self.wish)
        measures = (
            Cell(lines[line], ratings.measure_text(facts, each.measure, found.places), detail=True)
            for line, each in found.comparisons.items()
        )
        return [
            *measures,
            Cell(facts.words("grid.total"), self._total(facts)),
            Cell(head, ratings.prediction(facts, self.wish), names, facts.words("grid.neighbors")),
        ]
