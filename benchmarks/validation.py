"""Five-fold accuracy for every k from 1 to 25, beside the usual scikit-learn loop.

Run it with `python benchmarks/validation.py`.
"""

import tracemalloc
from time import perf_counter

from sklearn.datasets import make_classification
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_core import Method
from knn_core.validation import Validator, stratified_folds

HEAD = ("Table", "worksheets (s)", "scikit-learn (s)", "Times as fast", "Peak MB", "Equal scores")
KS = range(1, 26)


def _ours(rows, labels, scaling):
    method = Method("euclidean", scaling, ties="exactly-k")
    trials = Validator(rows, labels).cross_validate(stratified_folds(labels, 5), method, max(KS))
    scores = (trial.score(k) for k in KS for trial in trials)
    return [score.right / score.total for score in scores]


def _theirs(rows, labels, scaling):
    scalers = [StandardScaler()] if scaling == "z-score" else []
    models = (make_pipeline(*scalers, KNeighborsClassifier(k)) for k in KS)
    return [score for model in models for score in cross_val_score(model, rows, labels, cv=5)]


def _timed(work, *arguments):
    start = perf_counter()
    result = work(*arguments)
    return result, perf_counter() - start


def measure(count=10_000, features=20):
    """A row under `HEAD` for raw features, and one for standardized features."""
    rows, labels = make_classification(
        count, features, n_informative=features // 2, n_classes=3, random_state=0
    )
    found = []
    for name, scaling in (("raw", "none"), ("standardized", "z-score")):
        ours, our_time = _timed(_ours, rows, labels, scaling)
        theirs, their_time = _timed(_theirs, rows, labels, scaling)
        tracemalloc.start()  # on a run of its own, since tracing slows it
        _ours(rows, labels, scaling)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        equal = sum(a == b for a, b in zip(ours, theirs, strict=True))
        found.append(
            (
                f"{count:,} × {features}, {name}",
                f"{our_time:.2f}",
                f"{their_time:.2f}",
                f"{their_time / our_time:.1f}",
                f"{peak / 1e6:.0f}",
                f"{equal}/{len(theirs)}",
            )
        )
    return found


if __name__ == "__main__":
    for row in (HEAD, ["---"] * len(HEAD), *measure()):
        print(f"| {' | '.join(row)} |")
