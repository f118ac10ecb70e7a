"""A condition in the form that is tested: on the written numbers and on drawn ones alike."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from knn_core.bulk import Mask
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import Reading, Setup
from worksheets.problems import Place


class Claim(NamedTuple):
    """`test` gives a truth for each (version, point), or for each version if `points` is empty.

    It must hold at each of `points`, which index the lesson's points, or at `any` one of them.
    """

    name: str
    place: Place
    statement: str
    test: Callable[[Batch], Mask]
    points: tuple[int, ...] = ()
    any: bool = False

    def met(self, batch: Batch) -> Mask:
        truths = self.test(batch)
        if not self.points:
            return truths
        chosen = truths[:, self.points]
        return chosen.any(axis=1) if self.any else chosen.all(axis=1)


def point_index(setup: Setup, point: str) -> int:
    return setup.index[point] - len(setup.examples)


def _at_each_reading(
    setup: Setup, readings: Iterable[Reading], test: Callable[[Batch, Reading, int], Mask]
) -> Callable[[Batch], Mask]:
    asked = [(reading, point_index(setup, reading.point)) for reading in dict.fromkeys(readings)]

    def truths(batch: Batch) -> Mask:
        found = np.ones(batch.points.shape[:2], dtype=np.bool_)
        for reading, column in asked:
            found[:, column] &= test(batch, reading, column)
        return found

    return truths


def no_deciding_ties(name: str, place: Place, setup: Setup, asked: Iterable[Reading]) -> Claim:
    """No answer, for any new point and k or for any question, depends on a tie."""

    def clear(batch: Batch, reading: Reading, column: int) -> Mask:
        return ~batch.survey(reading.variation).verdicts(reading.k).depends_on_tie[:, column]

    every = [Reading(point.id, k) for point in setup.points for k in setup.ks]
    test = _at_each_reading(setup, [*every, *asked], clear)
    return Claim(name, place, "no answer depends on a tie", test, tuple(range(len(setup.points))))


def support_suffices(
    place: Place, setup: Setup, rows: Iterable[str], asked: list[Reading]
) -> Claim:
    """The support questions have the same neighbors and answers from the support rows alone."""
    left_out = {example.id for example in setup.examples} - set(rows)

    def same(batch: Batch, reading: Reading, column: int) -> Mask:
        survey = batch.survey(reading.variation)
        verdicts = survey.verdicts(reading.k)
        hidden = np.array([e.id in left_out for e in reading.variation.examples(setup.examples)])
        nearness, cutoff = survey.nearness[:, column], verdicts.cutoff[:, column, None]
        enough = (nearness[:, ~hidden] <= cutoff).sum(axis=1) >= reading.k
        # A hidden row may tie for the last place only where that changes nothing.
        outside = (nearness[:, hidden] > cutoff).all(axis=1)
        level = (nearness[:, hidden] >= cutoff).all(axis=1) & ~verdicts.depends_on_tie[:, column]
        return enough & (outside | level)

    statement = "the support questions have the same answers from the support rows alone"
    points = tuple(sorted({point_index(setup, reading.point) for reading in asked}))
    return Claim("support", place, statement, _at_each_reading(setup, asked, same), points)
