"""A table of the distance from one new point to every example."""

from collections.abc import Sequence
from typing import Literal

from knn_core import Ranking
from knn_core.distance import sum_of_squares
from worksheets.blocks import Blank, Block, Table, bold
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import AS_WRITTEN, Variation
from worksheets.lesson.steps import measured_point, steps
from worksheets.questions.base import AboutPoint, Cell, Space


def across_or_down(
    names: Sequence[str],
    columns: Sequence[Sequence[str]],
    style: Literal["data", "fill_in", "dense"],
    shaded: frozenset[int] = frozenset(),
) -> Table:
    """A column for each example if that fits, and else a row. `names` head the lines."""
    head, *lines = zip(names, *columns, strict=True)
    last = len(lines) - 1
    down = Table(
        tuple(names),
        tuple(map(tuple, columns)),
        style=style,
        shaded=frozenset((column, last + 1) for column in shaded),
    )
    across_shaded = frozenset((last, column + 1) for column in shaded)
    return Table(head, tuple(lines), "lc", style, across_shaded, narrower=down)


def _table_rows(facts: Facts, variation: Variation) -> Sequence[int]:
    """The examples that are on this sheet, and any that a what-if adds."""
    if not variation.edits:
        return facts.voice.shown
    hidden = {row.id for i, row in enumerate(facts.setup.examples) if i not in facts.voice.shown}
    return [i for i, row in enumerate(facts.examples(variation)) if row.id not in hidden]


def blank_table(
    facts: Facts, point: str, variation: Variation = AS_WRITTEN, named: bool = False
) -> Table:
    """The table to fill in, with the worked example done. `named` puts the point in its corner."""
    ranking, examples = facts.ranking(point, variation), facts.examples(variation)
    lines = facts.once(("steps", variation), lambda: steps(facts, ranking.model))
    start, end = facts.outline.worked_example
    shown = _table_rows(facts, variation)
    done = {start} if end == point and variation == AS_WRITTEN else set()
    if facts.voice.support:
        done.add(examples[shown[0]].id)
    empty = ("",) * len(lines)
    columns = [
        (
            examples[row].id,
            facts.at(examples[row].at),
            *((s.result(ranking, row) for s in lines) if examples[row].id in done else empty),
        )
        for row in shown
    ]
    corner = f"{point} {facts.at(facts.row(point).at)}" if named else facts.words("sheet.example")
    names = (corner, facts.words("steps.position"), *(s.name for s in lines))
    return across_or_down(names, columns, "fill_in")


def worked_table(
    facts: Facts, point: str, variation: Variation = AS_WRITTEN, every_example: bool = False
) -> Table:
    """The key's table: every step with its sum, and the voters shaded."""
    ranking, examples = facts.ranking(point, variation), facts.examples(variation)
    *leading, last = steps(facts, ranking.model)
    voters = ranking.vote(min(max(facts.setup.ks), len(examples))).neighbors
    rows: Sequence[int] = range(len(examples))
    if "many_examples" in facts.setup.traits and not every_example:
        rows = ranking.order[: len(voters) + 3]
    columns = [
        (
            examples[row].id,
            facts.at(examples[row].at),
            facts.label(examples[row].label),
            *(step.worked(ranking, row) for step in leading),
            last.worked(ranking, row, bold),
        )
        for row in rows
    ]
    heads = ("sheet.example", "steps.position", f"sheet.{facts.setup.method.predict}")
    names = (*map(facts.words, heads), *(step.name for step in leading), last.name)
    shaded = frozenset(place for place, row in enumerate(rows) if row in voters)
    return across_or_down(names, columns, "dense", shaded)


def _point_steps(facts: Facts, variation: Variation) -> list[str]:
    """What is worked out once for the new point itself."""
    method, found = variation.method(facts.setup.method), []
    if method.scaling != "none" or method.distance == "pearson":
        found.append("centered" if method.distance == "pearson" else "scaled")
    return found + ["own_squares"] * method.is_similarity


def point_blanks(facts: Facts, point: str, variation: Variation = AS_WRITTEN) -> tuple[Blank, ...]:
    values = len(facts.setup.features)
    return tuple(
        Blank(facts.words(f"blank.{step}", point=point), 6 if step == "own_squares" else 6 * values)
        for step in _point_steps(facts, variation)
    )


def point_cells(facts: Facts, point: str, variation: Variation = AS_WRITTEN) -> list[Cell]:
    """The answers to `point_blanks`."""
    cells = []
    for step in _point_steps(facts, variation):
        ranking = facts.ranking(point, variation)
        if step == "own_squares":
            value = facts.wording.number(sum_of_squares(ranking.point))
        else:
            value = measured_point(facts, ranking.model, ranking.point)
        cells.append(Cell(f"{point}\n{facts.words(f'grid.{step}')}", value))
    return cells


def total_of(facts: Facts, ranking: Ranking, rows: Sequence[int]) -> str:
    return facts.measure(ranking, sum([ranking.distances[row] for row in rows]))


def self_check(facts: Facts, point: str, variation: Variation = AS_WRITTEN) -> list[str]:
    """Nobody can read one table aloud to a class set, so each sheet carries its own check."""
    if not facts.voice.class_set:
        return []
    ranking, setup, some = facts.ranking(point, variation), facts.setup, facts.outline.support_rows
    key = "similarities" if setup.method.is_similarity else "distances"
    total = total_of(facts, ranking, _table_rows(facts, variation))
    said = [facts.words(f"ask.check_{key}", total=bold(total))]
    if some and not facts.voice.support and not variation.edits:
        rows = facts.once("support rows", lambda: explain.span(facts, some, list(setup.index)))
        part = total_of(facts, ranking, [setup.index[name] for name in some])
        said.append(facts.words("ask.check_some", rows=rows, total=part))
    return said


def distance_cells(facts: Facts, point: str, variation: Variation = AS_WRITTEN) -> list[Cell]:
    """Each distance that is on the sheet, and their total."""
    ranking, rows = facts.ranking(point, variation), _table_rows(facts, variation)
    shown = set(rows)
    each = [
        Cell(example.id, facts.distance(ranking, row) if row in shown else "", detail=True)
        for row, example in enumerate(facts.examples(variation))
    ]
    return [*each, Cell(f"{point}\n{facts.words('grid.total')}", total_of(facts, ranking, rows))]


def results_row(corner: str, name: str, cells: Sequence[Cell]) -> Table:
    """The detail cells of a marking grid, as a table to read aloud."""
    heads, values = zip(*((c.head, bold(c.value)) for c in cells if c.detail), strict=True)
    return Table((corner, *heads), ((name, *values),), "lc")


def distances_row(facts: Facts, point: str, variation: Variation = AS_WRITTEN) -> Table:
    name = facts.words("steps.similarity" if facts.setup.method.is_similarity else "steps.distance")
    return results_row(facts.words("sheet.example"), name, distance_cells(facts, point, variation))


class Distances(AboutPoint):
    """Work out every distance to one new point."""

    kind: Literal["distances"]

    def default_prompt(self, facts: Facts) -> str:
        return self.ask(facts, "similarities" if facts.setup.method.is_similarity else "distances")

    def instructions(self, facts: Facts) -> list[str]:
        return self_check(facts, self.point)

    def space(self, facts: Facts) -> Space:
        return Space(point_blanks(facts, self.point), (blank_table(facts, self.point),))

    def answer(self, facts: Facts) -> str:
        key = "similarities" if facts.setup.method.is_similarity else "distances"
        return facts.words(f"answer.{key}", point=self.point, at=facts.at(facts.row(self.point).at))

    def answer_blocks(self, facts: Facts) -> list[Block]:
        return [distances_row(facts, self.point)]

    def cells(self, facts: Facts) -> list[Cell]:
        return [*point_cells(facts, self.point), *distance_cells(facts, self.point)]
