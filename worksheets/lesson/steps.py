"""The steps from a point to an example, as rows of a table and as a worked sentence."""

from collections.abc import Callable
from typing import NamedTuple

from knn_core import Exact, Model, Ranking, on_paper
from knn_core.distance import sum_of_squares
from worksheets.blocks import NO_BREAK_SPACE, bold
from worksheets.lesson.facts import Facts
from worksheets.lesson.ratings import worked_comparison
from worksheets.lesson.setup import AS_WRITTEN, Values, Variation
from worksheets.lesson.sums import chain
from worksheets.wording import MINUS


class Step(NamedTuple):
    """One line of working: its result for an example's row, and the sum that leads to it."""

    name: str
    result: Callable[[Ranking, int], str]
    sum: Callable[[Ranking, int], str] | None = None

    def worked(self, ranking: Ranking, example: int, stress: Callable[[str], str] = str) -> str:
        result = stress(self.result(ranking, example))
        if not self.sum:
            return result
        left = self.sum(ranking, example)
        return f"{left}{NO_BREAK_SPACE if len(left) < 8 else ' '}={NO_BREAK_SPACE}{result}"


def measured_value(facts: Facts, model: Model, feature: int, value: Exact) -> str:
    """A value as it is measured, after any scaling or centering."""
    if model.value_places is not None:
        return facts.wording.number(value, model.value_places)
    return facts.voice.value(feature, value)


def steps(facts: Facts, model: Model, spelled: bool = False) -> list[Step]:
    """The lines of a distance table under the model's method. The last is the distance.

    `spelled` shows the squaring too, which a table has no room for.
    """
    method, number, features = model.method, facts.wording.number, range(len(model.rows[0]))

    def value(ranking: Ranking, feature: int, amount: Exact) -> str:
        return measured_value(facts, ranking.model, feature, amount)

    def named(key: str, feature: int) -> str:
        return facts.words(f"steps.{key}", feature=facts.feature(feature, short=True))

    def prepared(feature: int) -> Step:
        name = named("centered" if method.distance == "pearson" else "scaled", feature)
        return Step(name, lambda r, row: value(r, feature, r.model.rows[row][feature]))

    def gap(feature: int) -> Step:
        def difference(ranking: Ranking, row: int) -> str:
            pair = sorted((ranking.point[feature], ranking.model.rows[row][feature]), reverse=True)
            return chain(MINUS, [value(ranking, feature, each) for each in pair])

        return Step(
            named("scaled_gap" if model.scales else "gap", feature),
            lambda r, row: value(r, feature, r.steps(row).gaps[feature]),
            difference,
        )

    def mismatch(feature: int) -> Step:
        return Step(named("differs", feature), lambda r, row: str(r.steps(row).terms[feature]))

    def terms(ranking: Ranking, row: int) -> str:
        found = ranking.steps(row).terms
        if method.distance == "manhattan":
            return chain("+", [value(ranking, f, term) for f, term in enumerate(found)])
        return chain("+", list(map(number, found)))

    def spelled_squares(ranking: Ranking, row: int) -> str:
        gaps = chain("+", [f"{number(gap)}²" for gap in ranking.steps(row).gaps])
        return f"{gaps} = {terms(ranking, row)}"

    def total(ranking: Ranking, row: int) -> str:
        return number(ranking.steps(row).total)

    def squares(ranking: Ranking, row: int) -> str:
        return number(sum_of_squares(ranking.model.rows[row]))

    def quotient(ranking: Ranking, row: int) -> str:
        own = number(sum_of_squares(ranking.point))
        return f"{total(ranking, row)} ÷ √({own} × {squares(ranking, row)})"

    lines = [prepared(f) for f in features if model.scales or method.distance == "pearson"]
    distance = facts.words("steps.distance")
    if method.is_similarity:
        return [
            *lines,
            Step(facts.words("steps.products"), total, terms),
            Step(facts.words("steps.own_squares"), squares),
            Step(facts.words("steps.similarity"), facts.distance, quotient),
        ]
    if method.distance == "hamming":
        return [*map(mismatch, features), Step(distance, facts.distance, terms)]
    if len(features) == 1 and method.distance != "squared-euclidean":
        return [*lines, Step(distance, facts.distance, gap(0).sum)]
    lines += map(gap, features)
    added = spelled_squares if spelled and method.distance != "manhattan" else terms
    if method.distance == "euclidean":
        root = Step(facts.words("steps.root"), facts.distance, lambda r, row: f"√{total(r, row)}")
        return [*lines, Step(facts.words("steps.squares"), total, added), root]
    name = (
        facts.words("steps.added")
        if method.distance == "manhattan"
        else facts.words("steps.squared")
    )
    return [*lines, Step(name, facts.distance, added if spelled or len(features) > 1 else None)]


def pair_ranking(facts: Facts, start: str, end: str) -> tuple[Ranking, int]:
    """A ranking, and the row in it, that measures from the example `start` to any row `end`."""
    setup = facts.setup
    method, at = setup.method, facts.row(end).at
    rounds_as_sheet = method.takes_roots and not facts.stand_in
    if method.scaling != "none" or rounds_as_sheet:
        return facts.version.rankings()[0].model.rank(at), setup.index[start]
    # Reading no other row keeps a board example true for a whole class set.
    return on_paper([facts.row(start).at], [0], method, [at], [])[0], 0


def worked_steps(facts: Facts, start: str, end: str) -> list[str]:
    """Each step between two rows, as "name: sum = result"."""
    if facts.setup.ratings:
        return worked_comparison(facts, start, end)
    ranking, row = pair_ranking(facts, start, end)
    lines = []
    if ranking.model.value_places is not None:
        pairs = ((start, ranking.model.rows[row]), (end, ranking.point))
        key = "centered_point" if ranking.model.method.distance == "pearson" else "scaled_point"
        lines = [
            facts.words(f"steps.{key}", id=name, at=measured_point(facts, ranking.model, at))
            for name, at in pairs
        ]
    *leading, last = steps(facts, ranking.model, spelled=True)[len(lines) and len(ranking.point) :]
    lines += [facts.words("steps.line", name=s.name, sum=s.worked(ranking, row)) for s in leading]
    return [*lines, facts.words("steps.line", name=last.name, sum=last.worked(ranking, row, bold))]


def measured_point(facts: Facts, model: Model, at: Values) -> str:
    return facts.wording.point([measured_value(facts, model, *each) for each in enumerate(at)])


def prepared_point(facts: Facts, point: str, variation: Variation = AS_WRITTEN) -> list[str]:
    """A sentence on where a point is measured from, if scaling or centering has moved it."""
    ranking = facts.ranking(point, variation)
    if ranking.model.value_places is None:
        return []
    at = measured_point(facts, ranking.model, ranking.point)
    return [facts.words("key.prepared", point=point, at=at)]
