"""Collaborative filtering: filling a gap in a table of ratings from similar rows or columns."""

from collections.abc import Sequence
from contextlib import suppress
from operator import mul
from typing import Literal, NamedTuple

from knn_core.distance import TERMS, centered, cosine, sum_of_squares
from knn_core.method import Method, UndefinedError
from knn_core.numbers import Exact, divide, rounded, settle
from knn_core.vote import Ballot, Vote, decide

Ratings = Sequence[Exact | None]  # None where nothing is rated
Basis = Literal["user", "item"]
RATING_DISTANCES = ("manhattan", "cosine", "pearson")
_MOST_PLACES = 12


class Comparison(NamedTuple):
    """Two lines of ratings, compared where both have one.

    Attributes:
        shared: The positions that both have rated.
        terms: The gaps there, or for a similarity the products (centered first, for Pearson).
        squares: For a similarity, each line's own sum of squares there.
        measure: The mean gap or the similarity. None if they share nothing or it is undefined.
    """

    shared: tuple[int, ...]
    terms: tuple[Exact, ...]
    squares: tuple[Exact, ...]
    measure: Exact | None


class Recommendation(NamedTuple):
    """A predicted rating and its working. Lines are users, or items if it is item-based.

    Attributes:
        comparisons: For each other line that has the wanted rating, how alike it is.
        ratings: Those lines' ratings at the gap.
        means: With a similarity, the mean of all the ratings in each line, the target's too.
        places: The decimals that the working is rounded to, or None if it is exact.
    """

    comparisons: dict[int, Comparison]
    ratings: dict[int, Exact]
    means: dict[int, Exact]
    vote: Vote
    prediction: Exact
    places: int | None


def _to(value: Exact, places: int | None) -> Exact:
    return value if places is None else rounded(value, places)


def compare(one: Ratings, other: Ratings, method: Method, places: int | None = None) -> Comparison:
    """Manhattan distance is the mean gap here, so that sharing more ratings is no penalty.

    >>> compare([5, 3, None], [4, 1, 2], Method()).measure
    Fraction(3, 2)
    """
    if method.distance not in RATING_DISTANCES:
        raise UndefinedError(f"ratings are compared by one of {', '.join(RATING_DISTANCES)}")
    both = [
        (at, a, b)
        for at, (a, b) in enumerate(zip(one, other, strict=True))
        if a is not None and b is not None
    ]
    if not both:
        return Comparison((), (), (), None)
    shared, first, second = zip(*both, strict=True)
    if not method.is_similarity:
        gaps = tuple(map(TERMS["manhattan"], first, second))
        return Comparison(shared, gaps, (), _to(divide(sum(gaps), len(gaps)), places))
    if method.distance == "pearson":
        first, second = (tuple(_to(v, places) for v in centered(line)) for line in (first, second))
    squares = (sum_of_squares(first), sum_of_squares(second))
    measure = _to(cosine(first, second), places) if all(squares) else None
    return Comparison(shared, tuple(map(mul, first, second)), squares, measure)


def recommend(
    table: Sequence[Ratings],
    user: int,
    item: int,
    k: int,
    method: Method,
    by: Basis = "user",
    places: int | None = None,
) -> Recommendation:
    """Predict `table[user][item]` from the `k` most alike users, or items, that have it.

    With Manhattan distance the prediction is the mean of the neighbors' ratings. With a similarity
    it is the target's own mean plus the similarity-weighted mean of each neighbor's rating less
    that neighbor's mean, and only similarities above 0 count. If fewer than `k` lines qualify,
    they all count.

    >>> table = [[5, 3, None], [4, 3, 2], [1, 5, 5]]
    >>> recommend(table, 0, 2, 1, Method()).prediction
    2

    Raises:
        UndefinedError: If no line qualifies.
    """
    lines = table if by == "user" else list(zip(*table, strict=True))
    target, at = (user, item) if by == "user" else (item, user)
    own = [None if place == at else rating for place, rating in enumerate(lines[target])]
    ratings = {
        index: rating
        for index, line in enumerate(lines)
        if index != target and (rating := line[at]) is not None
    }
    comparisons = {index: compare(own, lines[index], method, places) for index in ratings}
    measures = {i: c.measure for i, c in comparisons.items() if c.measure is not None}
    if method.is_similarity:
        measures = {index: measure for index, measure in measures.items() if settle(measure) > 0}
    if not measures:
        raise UndefinedError(f"no other {by} with this rating shares enough ratings to be alike")

    means: dict[int, Exact] = {}
    if method.is_similarity:
        for index, line in ((target, own), *((index, lines[index]) for index in ratings)):
            rated = [rating for rating in line if rating is not None]
            means[index] = _to(divide(sum(rated), len(rated)), places)
    ballots = [
        Ballot(index, -settle(measure), ratings[index] - means[index], measure)
        if means
        else Ballot(index, measure, ratings[index])
        for index, measure in measures.items()
    ]
    ballots.sort(key=lambda ballot: ballot.nearness)
    k = min(k, len(ballots))
    near = [ballot for ballot in ballots if ballot.nearness <= ballots[k - 1].nearness]
    vote = decide(near, k, Method(predict="number", ties=method.ties))
    prediction = means.get(target, 0) + (vote.answer or 0)
    return Recommendation(comparisons, ratings, means, vote, prediction, places)


def recommend_on_paper(
    table: Sequence[Ratings], user: int, item: int, k: int, method: Method, by: Basis = "user"
) -> Recommendation:
    """`recommend` with the fewest decimals that keep its neighbors and its answer to 2 places."""

    def outcome(found: Recommendation) -> object:
        return found.vote.neighbors, found.vote.tied, rounded(found.prediction, 2)

    truth = recommend(table, user, item, k, method, by)
    for places in range(2, _MOST_PLACES):
        with suppress(UndefinedError):  # every similarity rounds to 0
            if outcome(found := recommend(table, user, item, k, method, by, places)) == outcome(
                truth
            ):
                return found
    return truth._replace(places=_MOST_PLACES)
