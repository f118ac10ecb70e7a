"""A condition in the form that is tested: on the written numbers and on drawn ones alike."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from knn_core.bulk import Mask
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import Reading, Setup
from worksheets.problems import Place
from worksheets.questions import Question


class Claim(NamedTuple):
    """A fact about each of `points`, or `any` one of them; with no points, about a whole version.

    `test(batch, point)` says for each (version, position) of a batch whether the fact would hold
    with `point` there. For a whole version it is given no point, and answers for each version.
    """

    name: str
    place: Place
    statement: str
    test: Callable[[Batch, str], Mask]
    points: tuple[str, ...] = ()
    any: bool = False

    def failing(self, batch: Batch) -> list[str] | None:
        """None if the batch's first version meets the claim, or else the points at fault."""
        if not self.points:
            return None if self.test(batch, "")[0] else []
        column = batch.setup.point_index
        failing = [point for point in self.points if not self.test(batch, point)[0, column(point)]]
        if self.any:
            return [] if len(failing) == len(self.points) else None
        return failing or None


def about_readings(
    name: str,
    place: Place,
    statement: str,
    readings: Iterable[Reading],
    test: Callable[[Batch, Reading], Mask],
) -> Claim:
    """The claim that `test` holds for each of `readings`."""
    by_point: dict[str, list[Reading]] = {}
    for reading in dict.fromkeys(readings):
        by_point.setdefault(reading.point, []).append(reading)

    def truths(batch: Batch, point: str) -> Mask:
        return np.logical_and.reduce([test(batch, reading) for reading in by_point[point]])

    return Claim(name, place, statement, truths, tuple(sorted(by_point)))


def no_deciding_ties(
    name: str, place: Place, setup: Setup, questions: Sequence[Question]
) -> list[Claim]:
    """No answer, for any new point and k or for any question, depends on a tie."""

    def clear(batch: Batch, reading: Reading) -> Mask:
        return ~batch.survey(reading.variation).verdicts(reading.k).depends_on_tie

    def all_clear(batch: Batch, _: str) -> Mask:
        return ~np.logical_or.reduce([probe(batch).depends_on_tie for probe in probes])

    # Every point needs a claim to be placed by, so unasked test rows get the lightest one.
    every = [Reading(point.id, k) for point in setup.new_points for k in setup.ks]
    every += [Reading(point.id, min(setup.ks)) for point in setup.test_set]
    asked = [reading for question in questions for reading in question.readings(setup)]
    probes = [probe for question in questions if (probe := question.probe(setup))]
    claims = []
    if every:
        statement = "no answer depends on a tie"
        claims.append(about_readings(name, place, statement, [*every, *asked], clear))
    if probes:
        claims.append(Claim(name, place, "no score or rating depends on a tie", all_clear))
    return claims


def support_suffices(
    place: Place, setup: Setup, rows: Iterable[str], asked: list[Reading]
) -> Claim:
    """The support questions have the same neighbors and answers from the support rows alone."""
    left_out = {example.id for example in setup.examples} - set(rows)

    def same(batch: Batch, reading: Reading) -> Mask:
        survey = batch.survey(reading.variation)
        verdicts, examples = survey.verdicts(reading.k), reading.variation.examples(setup.examples)
        shown_voters = np.zeros(verdicts.cutoff.shape, dtype=np.int16)
        spoiled = np.zeros(verdicts.cutoff.shape, dtype=np.bool_)
        for row, example in enumerate(examples):
            nearness = survey.nearness[..., row]
            if example.id in left_out:  # it may tie for the last place, if that changes nothing
                spoiled |= nearness - verdicts.depends_on_tie < verdicts.cutoff
            else:
                shown_voters += nearness <= verdicts.cutoff
        return (shown_voters >= reading.k) & ~spoiled

    statement = "the support questions have the same answers from the support rows alone"
    return about_readings("support", place, statement, asked, same)
