"""Decision regions: the answer all over a rectangle of the plane."""

from collections.abc import Sequence
from math import lcm

import numpy as np

from knn_core.bulk import Integers, Survey
from knn_core.method import Method
from knn_core.numbers import Exact


def decision_regions(
    rows: Sequence[Sequence[Exact]],
    labels: Sequence[int],
    method: Method,
    bounds: Sequence[tuple[Exact, Exact]],
    ks: Sequence[int],
    cells: int,
) -> dict[int, Integers]:
    """For each k, a square raster of label numbers or `UNDECIDED`, bottom row first.

    `bounds` holds the lowest and highest of each of two features. Each cell is judged at one point
    just off its center, since whole lines of centers can lie exactly on a boundary.

    >>> decision_regions([(0, 0), (4, 0)], [0, 1], Method(), [(0, 4), (0, 4)], [1], 2)[1].tolist()
    [[0, 1], [0, 1]]
    """
    whole = lcm(*(value.denominator for row in (*rows, *bounds) for value in row))
    parts = 101 * cells
    xs, ys = (
        [int((low * parts + (high - low) * (101 * cell + off)) * whole) for cell in range(cells)]
        for (low, high), off in zip(bounds, (47, 55), strict=True)
    )
    points = np.stack(np.meshgrid(np.array(xs), np.array(ys)), axis=-1).reshape(1, -1, 2)
    examples = np.array([[[int(value * parts * whole) for value in row] for row in rows]])
    survey = Survey(examples, labels, points, method)
    return {k: survey.verdicts(k).answer.reshape(cells, cells) for k in ks}
