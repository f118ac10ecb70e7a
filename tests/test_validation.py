import random
from decimal import Decimal
from itertools import combinations

import numpy as np
import pytest
from sklearn.datasets import make_classification
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_core import Method, Model, UndefinedError
from knn_core.validation import Validator, stratified_folds

MEASURES = [
    ("manhattan", "none"),
    ("manhattan", "min-max"),
    ("euclidean", "none"),
    ("euclidean", "min-max"),
    ("squared-euclidean", "z-score"),
]
VALUES = {
    "coins": lambda rng: rng.randrange(2),
    "tenths": lambda rng: rng.randrange(6) / 10,
    "floats": lambda rng: rng.gauss(0, 3),
    "far apart": lambda rng: rng.choice([0, 10**12]) + Decimal(rng.randrange(9)) / 1000,
    "finer than floats": lambda rng: rng.randrange(3) + Decimal(rng.randrange(3)) / 10**20,
}


def table(seed, value, count):
    rng = random.Random(seed)
    width = rng.randint(1, 3)
    rows = [[*(value(rng) for _ in range(width)), *[7] * (seed % 2)] for _ in range(count)]
    return rows, rng.choices("abc", k=count), rng.sample(range(count), count)


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("ties", ["all", "exactly-k"])
def test_every_answer_is_the_one_that_model_gives(values, ties):
    for seed, (distance, scaling) in enumerate(MEASURES * 2):
        rows, labels, order = table(seed, VALUES[values], 50)
        training, testing, method = order[:40], order[40:], Method(distance, scaling, ties=ties)
        trial = Validator(rows, labels).test(training, testing, method, 6)
        model = Model([rows[i] for i in training], [labels[i] for i in training], method)
        rankings = [model.rank(rows[i]) for i in testing]
        for k in range(1, 7):
            expected = [ranking.vote(k).answer for ranking in rankings]
            assert trial.answers(k) == expected, (seed, k)
            assert trial.score(k).right == sum(map(lambda a, i: a == labels[i], expected, testing))


def test_the_range_is_what_every_way_of_breaking_ties_gives():
    widths = set()
    for seed in range(30):
        rows, labels, _ = table(seed, lambda rng: rng.randrange(3), 18)
        trial = Validator(rows, labels).test(range(12), range(12, 18), Method(ties="exactly-k"), 5)
        for k in range(1, 6):
            expected = []
            for point in rows[12:]:
                far = np.abs(np.array(rows[:12]) - point).sum(axis=1)
                sure = [labels[i] for i in np.flatnonzero(far < sorted(far)[k - 1])]
                tied = [labels[i] for i in np.flatnonzero(far == sorted(far)[k - 1])]
                votes = ([*sure, *kept] for kept in combinations(tied, k - len(sure)))
                expected.append(sorted({max("abc", key=vote.count) for vote in votes}))
            assert trial.possible(k) == expected
            pairs = list(zip(labels[12:], expected, strict=True))
            least, most = sum(p == [t] for t, p in pairs), sum(t in p for t, p in pairs)
            assert trial.score(k)[2:] == (least, most)
            widths.add(most - least)
    assert len(widths) > 3


def test_cross_validation_matches_scikit_learn_across_batches():
    rows, labels = make_classification(3000, 6, n_informative=4, n_classes=3, random_state=1)
    rows *= [1, 10, 100, 1, 1, 1]
    method = Method("euclidean", "z-score", ties="exactly-k")
    trials = Validator(rows, labels).cross_validate(stratified_folds(labels, 5), method, 8)
    for k in (1, 4, 8):
        pipeline = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
        expected = cross_val_score(pipeline, rows, labels, cv=5).tolist()
        assert [trial.score(k).right / trial.score(k).total for trial in trials] == expected


def test_folds_are_scikit_learns():
    rng = random.Random(2)
    for _ in range(20):
        labels = rng.choices("zbm", [3, 2, 2], k=rng.randint(70, 90))
        expected = [test.tolist() for _, test in StratifiedKFold(5).split(labels, labels)]
        assert stratified_folds(labels, 5) == expected


@pytest.mark.parametrize(
    ("rows", "method", "k", "cause"),
    [
        ([[1], [2, 3]], Method(), 1, "one length"),
        ([[1], [float("nan")]], Method(), 1, "finite"),
        ([[1], ["tall"]], Method(), 1, "finite"),
        ([[1], [1e200]], Method(), 1, "magnitude"),
        ([[1], [2]], Method(), 2, "from 1 to 1"),
        ([[1], [2]], Method("cosine"), 1, "cosine"),
        ([[1], [2]], Method(scaling="z-score"), 1, "manhattan with z-score"),
        ([[1], [2]], Method(weights="inverse-square"), 1, "equal votes"),
    ],
)
def test_refusals(rows, method, k, cause):
    with pytest.raises(UndefinedError, match=cause):
        Validator(rows, "ab").test([0], [1], method, k)
