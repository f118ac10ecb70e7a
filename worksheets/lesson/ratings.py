"""The working of a recommendation, as table lines and in words."""

from collections.abc import Callable

from knn_core import Exact, Recommendation
from knn_core.ratings import Comparison, compare
from worksheets.blocks import bold
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import Wish
from worksheets.lesson.sums import chain


def line_names(facts: Facts, wish: Wish) -> list[str]:
    """The names of the users, or of the items, that a wish compares."""
    if wish.by == "user":
        return [row.id for row in facts.setup.examples]
    return [facts.feature(index) for index in range(len(facts.setup.features))]


def who_and_what(facts: Facts, wish: Wish) -> dict[str, str]:
    return {"user": facts.setup.examples[wish.user].id, "rated": facts.feature(wish.item)}


def measure_text(facts: Facts, measure: Exact | None, places: int | None) -> str:
    return facts.words("ratings.none") if measure is None else facts.wording.number(measure, places)


def comparison_lines(facts: Facts, places: int | None) -> dict[str, Callable[[Comparison], str]]:
    """Each line of working for a comparison, by name. The last is the measure itself."""
    number, words = facts.wording.number, facts.words

    def added(comparison: Comparison) -> str:
        terms = list(map(number, comparison.terms))
        total = number(sum(comparison.terms))
        close = not facts.setup.method.is_similarity
        return f"{chain('+', terms, close)} = {total}" if len(terms) > 1 else total

    def measure(comparison: Comparison) -> str:
        return bold(measure_text(facts, comparison.measure, places))

    if not facts.setup.method.is_similarity:
        return {
            words("ratings.gaps"): added,
            words("ratings.shared"): lambda comparison: str(len(comparison.shared)),
            words("ratings.mean_gap"): measure,
        }
    return {
        words("steps.products"): added,
        words("ratings.squares"): lambda c: facts.wording.join(map(number, c.squares)) or "0",
        words("steps.similarity"): measure,
    }


def worked_comparison(facts: Facts, start: str, end: str) -> list[str]:
    """Two users compared, a sentence for each step."""
    comparison = compare(facts.row(start).at, facts.row(end).at, facts.setup.method, 2)
    rated = facts.wording.join(map(facts.feature, comparison.shared))
    shared = facts.words("ratings.both_rated", rated=rated or facts.words("ratings.none"))
    sums = {name: step(comparison) for name, step in comparison_lines(facts, 2).items()}
    if comparison.measure is not None:
        number, last = facts.wording.number, next(reversed(sums))
        squares = " × ".join(map(number, comparison.squares))
        divisor = f"√({squares})" if squares else str(len(comparison.shared))
        sums[last] = chain("=", [chain("÷", [number(sum(comparison.terms)), divisor]), sums[last]])
    return [shared, *(facts.words("steps.line", name=name, sum=sums[name]) for name in sums)]


def neighbors(facts: Facts, wish: Wish) -> list[str]:
    names = line_names(facts, wish)
    return [names[line] for line in facts.version.recommendation(wish).vote.neighbors]


def prediction(facts: Facts, wish: Wish) -> str:
    found = facts.version.recommendation(wish)
    return facts.wording.number(found.prediction, facts.setup.answer_places)


def _formula(facts: Facts, wish: Wish, found: Recommendation) -> str:
    number, vote = facts.wording.number, found.vote
    if not found.means:
        ratings = [number(found.ratings[line]) for line in vote.neighbors]
        return f"({chain('+', ratings)}) ÷ {len(ratings)}"
    terms = [
        f"{number(weight)} × ({chain('−', [number(found.ratings[n]), number(found.means[n])])})"
        for n, weight in zip(vote.neighbors, vote.weights, strict=True)
    ]
    own = found.means[wish.user if wish.by == "user" else wish.item]
    return f"{number(own)} + ({' + '.join(terms)}) ÷ {number(sum(vote.weights))}"


def prediction_working(facts: Facts, wish: Wish) -> str:
    """Who counts, the sum, and any tie or shortage of neighbors."""
    found, join = facts.version.recommendation(wish), facts.wording.join
    chosen, names = neighbors(facts, wish), line_names(facts, wish)
    said = [facts.words("answer.neighbors", len(chosen), ids=join(chosen))]
    if found.vote.k < wish.k:
        said.append(facts.words("ratings.too_few"))
    if found.vote.tied:
        key = "ratings.tie" if facts.setup.method.ties == "all" else "ratings.tie_first_listed"
        said.append(facts.words(key, ids=join(names[line] for line in found.vote.tied)))
    result = bold(prediction(facts, wish))
    return " ".join([*said, f"{_formula(facts, wish, found)} = {result}."])
