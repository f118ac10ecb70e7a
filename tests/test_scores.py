"""Scores, regions and recommendations, against scikit-learn, numpy and the plain oracle."""

import random
from fractions import Fraction

import numpy as np
import oracle
import pytest
from sklearn import metrics
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from knn_core import (
    UNDECIDED,
    Confusion,
    Method,
    UndefinedError,
    decision_regions,
    leave_one_out,
    recommend,
    recommend_on_paper,
    rounded,
    scores_by_k,
)

TEXTBOOK = [[5, 3, 4, 4, None], [3, 1, 2, 3, 3], [4, 3, 4, 3, 5], [3, 3, 1, 5, 4], [1, 5, 5, 2, 1]]
PEARSON = Method("pearson")


def test_confusion_agrees_with_scikit_learn():
    rng = random.Random(1)
    truths, answers = (rng.choices("abc", k=60) for _ in range(2))
    confusion = Confusion(truths, answers, "abc")
    counts = [[confusion.counts[truth, answer] for answer in "abc"] for truth in "abc"]
    assert counts == metrics.confusion_matrix(truths, answers).tolist()
    assert float(confusion.accuracy) == metrics.accuracy_score(truths, answers)
    precision, recall, _, _ = metrics.precision_recall_fscore_support(truths, answers, average=None)
    assert [np.divide(*confusion.precision(label)) for label in "abc"] == pytest.approx(precision)
    assert [np.divide(*confusion.recall(label)) for label in "abc"] == pytest.approx(recall)


def test_leave_one_out_refits_the_scaling_as_scikit_learn_does():
    rng = random.Random(2)
    rows = [[rng.randrange(10**4), rng.randrange(10**7)] for _ in range(25)]
    labels = rng.choices("ab", k=25)
    rankings = leave_one_out(rows, labels, Method("euclidean", "min-max"))
    for k, confusion in scores_by_k(rankings, labels, [1, 3, 7]).items():
        model = make_pipeline(MinMaxScaler(), KNeighborsClassifier(k))
        expected = cross_val_predict(model, rows, labels, cv=LeaveOneOut())
        assert [ranking.vote(k).answer for ranking in rankings] == expected.tolist()
        assert confusion.right == (expected == labels).sum()


@pytest.mark.parametrize(
    "method", [Method(), Method("euclidean", "min-max"), Method("euclidean", "z-score")], ids=str
)
def test_regions_hold_the_answer_at_each_cell(method):
    rng = random.Random(3)
    rows = [(Fraction(rng.randrange(40), 10), rng.randrange(-5, 16)) for _ in range(9)]
    labels = [rng.randrange(3) for _ in rows]
    for k, raster in decision_regions(rows, labels, method, [(0, 4), (-5, 15)], [1, 3], 8).items():
        for (up, across), found in np.ndenumerate(raster):
            at = (across + Fraction(47, 101)) / 2, -5 + (up + Fraction(55, 101)) * 5 / 2
            answer = oracle.solve(rows, labels, at, k, method.distance, method.scaling)[1]
            assert found == (UNDECIDED if answer is None else answer)


@pytest.mark.parametrize(
    ("by", "similarities", "prediction"),
    [("user", [0.853, 0.707, 0, -0.792], "4.87"), ("item", [0.969, -0.478, -0.428, 0.582], "4.6")],
)
def test_the_textbook_ratings_table(by, similarities, prediction):
    """The figures are those of Jannach and others, Recommender Systems."""
    found = recommend(TEXTBOOK, 0, 4, 2, PEARSON, by)
    assert [float(rounded(c.measure, 3)) for c in found.comparisons.values()] == similarities
    for way in (found, recommend_on_paper(TEXTBOOK, 0, 4, 2, PEARSON, by)):
        assert rounded(way.prediction, 2) == Fraction(prediction)


def in_floats(table, k, distance):
    """The prediction for the first cell, or None."""
    own, *others = np.array(table, dtype=float)
    found = []
    for other in others:
        both = ~np.isnan(own + other)
        if np.isnan(other[0]) or not both.any():
            continue
        if distance == "manhattan":
            found.append((np.abs(own - other)[both].mean(), 1, other[0]))
        elif own[both].std() and other[both].std():
            similarity = np.corrcoef(own[both], other[both])[0, 1]
            found += [(-similarity, similarity, other[0] - np.nanmean(other))] * int(
                similarity > 1e-9
            )
    if not found:
        return None
    cutoff = sorted(found)[:k][-1][0] + 1e-9
    _, weights, values = zip(*(each for each in found if each[0] <= cutoff), strict=True)
    return np.average(values, weights=weights) + (np.nanmean(own) if distance == "pearson" else 0)


@pytest.mark.parametrize("distance", ["manhattan", "pearson"])
def test_tables_with_gaps_agree_with_floats_both_ways_and_on_paper(distance):
    rng, method, undefined = random.Random(distance), Method(distance), 0
    for _ in range(150):
        table = [rng.choices([None, None, 1, 2, 3, 4, 5], k=5) for _ in range(4)]
        table[0][0], k = None, rng.randint(1, 3)
        for by, lines in (("user", table), ("item", list(zip(*table, strict=True)))):
            if (expected := in_floats(lines, k, distance)) is None:
                undefined += 1
                with pytest.raises(UndefinedError, match="shares enough ratings"):
                    recommend(table, 0, 0, k, method, by)
                continue
            exact = recommend(table, 0, 0, k, method, by).prediction
            assert float(exact) == pytest.approx(expected)
            by_hand = recommend_on_paper(table, 0, 0, k, method, by).prediction
            assert rounded(by_hand, 2) == rounded(exact, 2)
    assert 0 < undefined < 200
