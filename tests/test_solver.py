import random
from dataclasses import asdict
from fractions import Fraction
from itertools import product

import numpy as np
import oracle
import pytest
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from knn_core import UNDECIDED, Method, Model, Survey, UndefinedError, on_paper, rounded

METHODS = [
    Method(distance, scaling, weights, predict, ties)
    for distance, scaling, weights, predict, ties in product(
        ["manhattan", "euclidean", "squared-euclidean", "hamming", "cosine", "pearson"],
        ["none", "min-max", "z-score"],
        ["equal", "inverse-distance", "inverse-square"],
        ["label", "number"],
        ["all", "exactly-k"],
    )
    if (distance != "hamming" or scaling == "none")
    and (distance not in ("cosine", "pearson") or weights == "equal")
]


def crowded_problems(method, count, scale=1):
    """Small grids, so that most problems hold a tie."""
    rng = random.Random(str(method))
    while count:
        size, features = rng.randint(2, 8), rng.randint(1, 3) + method.is_similarity
        *rows, point = (
            [rng.randint(-2, 2) * scale for _ in range(features)] for _ in range(size + 1)
        )
        labels = [rng.randrange(3) for _ in rows]
        try:
            Model(rows, labels, method).rank(point)
        except UndefinedError:
            continue
        count -= 1
        yield rows, labels, point, rng.randint(1, size)


@pytest.mark.parametrize("method", METHODS, ids=lambda method: "/".join(asdict(method).values()))
def test_agrees_with_brute_force(method):
    count = 1500 if method == Method() else 40
    for rows, labels, point, k in crowded_problems(method, count, Fraction(1, 10)):
        vote = Model(rows, labels, method).rank(point).vote(k)
        neighbors, answer, fragile = oracle.solve(rows, labels, point, k, **asdict(method))
        assert (list(vote.neighbors), vote.depends_on_tie) == (neighbors, fragile)
        assert vote.answer == answer or float(vote.answer) == pytest.approx(float(answer))


@pytest.mark.parametrize("scale", [1, 10**5, 10**17])
def test_survey_agrees_with_brute_force_at_any_size(scale):
    for method in (each for each in METHODS if each.predict == "label"):
        for rows, labels, point, k in crowded_problems(method, 8, scale):
            found = Survey(np.array([rows]), labels, np.array([[point]]), method).verdicts(k)
            _, answer, fragile = oracle.solve(rows, labels, point, k, **asdict(method))
            assert found.answer[0, 0] == (UNDECIDED if answer is None else answer)
            assert found.depends_on_tie[0, 0] == fragile


def test_row_order_never_changes_an_answer():
    rng = random.Random(1)
    for method in (each for each in METHODS if each.ties == "all"):
        for rows, labels, point, k in crowded_problems(method, 10):
            order = rng.sample(range(len(rows)), len(rows))
            before = Model(rows, labels, method).rank(point).vote(k)
            after = Model([rows[i] for i in order], [labels[i] for i in order], method)
            vote = after.rank(point).vote(k)
            assert (vote.answer, vote.depends_on_tie) == (before.answer, before.depends_on_tie)
            assert {order[i] for i in vote.neighbors} == set(before.neighbors)


@pytest.mark.parametrize("distance", ["manhattan", "euclidean", "cosine", "pearson"])
@pytest.mark.parametrize("scaling", ["none", "min-max", "z-score"])
@pytest.mark.parametrize("predict", ["label", "number"])
def test_agrees_with_scikit_learn_where_nothing_ties(distance, scaling, predict):
    rng = np.random.RandomState(7)
    rows, points = rng.normal(size=(25, 4)).round(3), rng.normal(size=(12, 4)).round(3)
    labels = rng.randint(3, size=25)
    weighted = distance == "euclidean"
    method = Method(distance, scaling, "inverse-distance" if weighted else "equal", predict)
    kind = KNeighborsClassifier if predict == "label" else KNeighborsRegressor
    metric = {"pearson": "correlation"}.get(distance, distance)
    scaler = {"none": "passthrough", "min-max": MinMaxScaler(), "z-score": StandardScaler()}
    model = Model(rows.tolist(), labels.tolist(), method)
    rankings, compared = [model.rank(point) for point in points.tolist()], 0
    for k in (1, 3, 5):
        theirs = kind(k, metric=metric, weights="distance" if weighted else "uniform")
        expected = make_pipeline(scaler[scaling], theirs).fit(rows, labels).predict(points)
        for ranking, answer in zip(rankings, expected, strict=True):
            if not ranking.vote(k).depends_on_tie:
                compared += 1
                assert float(ranking.vote(k).answer) == pytest.approx(answer)
    assert compared > 20


def test_decimals_tie_where_floats_do_not():
    vote = Model([(0.1, 0.2), (0.3, 0)], "ab").rank((0, 0)).vote(1)
    assert (vote.neighbors, vote.answer, vote.drawn) == ((0, 1), None, ("a", "b"))


def test_irrational_weights_still_draw():
    method = Method("euclidean", weights="inverse-distance")
    vote = Model([(1, 1), (2, 2), (-2, 2)], "abb", method).rank((0, 0)).vote(3)
    assert (vote.drawn, vote.answer) == (("a", "b"), "a")


def test_working_shows_gaps_squares_sum_and_root():
    steps = Model([(4, 6)], "a", Method("euclidean")).rank((1, 2)).steps(0)
    assert steps == ((3, 4), (9, 16), 25, 5)


def test_rounded_steps_reach_the_exact_answer_and_stay_short():
    for method in METHODS:
        for rows, labels, point, k in crowded_problems(method, 4):
            (ranking,) = on_paper(rows, labels, method, [point], [k])
            _, answer, _ = oracle.solve(rows, labels, point, k, **asdict(method))
            if method.predict == "number":
                assert rounded(ranking.vote(k).answer, 2) == rounded(Fraction(answer), 2)
            else:
                assert ranking.vote(k).answer == answer
    (ranking,) = on_paper([(0, 0), (3, 1), (1, 7)], "aab", Method(scaling="min-max"), [(1, 1)], [1])
    assert ranking.distances == [Fraction("0.47"), Fraction("0.67"), Fraction("0.86")]


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Model([(0, 0), (1, 2)], "ab", Method("cosine")), "all 0"),
        (lambda: Model([(1, 2)], "a", Method("pearson")).rank((3, 3)), "all the same"),
        (lambda: Model([(1, 2), (1,)], "ab"), "one length"),
        (lambda: Model([(1, 2)], "a").rank((1,)), "has 1 values"),
        (lambda: Model([(1, 2)], "a").rank((1, 1)).vote(2), "k must be"),
        (lambda: Method("hamming", "min-max"), "cannot be scaled"),
        (lambda: Method("cosine", weights="inverse-square"), "similarity"),
        (lambda: Method("taxi"), "distance must be one of"),
    ],
)
def test_undefined_cases_say_why(attempt, message):
    with pytest.raises(UndefinedError, match=message):
        attempt()
