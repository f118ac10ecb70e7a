"""A seeded stream of number sets that meet every condition of a lesson.

Each round works on many example sets at once, as arrays:

1. Draw the examples, and keep the sets in which the pinned points meet their conditions.
2. Try several positions for every other point, and take one that meets its conditions.
3. Keep the sets that meet the conditions on a whole sheet.
"""

from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.random import PCG64

from knn_core.bulk import Integers, Mask, is_vectorized
from worksheets.intent import Claim
from worksheets.intent.claims import no_deciding_ties
from worksheets.lesson.lattice import Batch, Lattice
from worksheets.lesson.setup import AS_WRITTEN, Reading
from worksheets.problems import Place
from worksheets.spec import Lesson

_DISTANCES_A_ROUND = 120_000
_SLOW_DISTANCES_A_ROUND = 600  # for methods that are solved one point at a time
_MOST_SETS, _SETS_OF_RATINGS = 256, 32
_SPARE_FOR_PINNED = 5  # times as many example sets, since pinned points rule most of them out
_POSITIONS, _POSITIONS_A_CLAIM = 4, 4
_SHARINGS = 6  # ways tried to share out the claims about "any" point
_REDRAWS_FOR_DISTINCT = 30


class Candidate(NamedTuple):
    rows: Integers  # the examples, then the points
    answers: tuple[int, ...]  # to every new point at every k, and to every closed question


def _keys(cells: Integers) -> Integers:
    """One number for each position, to spot two rows in one place."""
    key = np.zeros(cells.shape[:-1], dtype=np.uint64)
    for feature in range(cells.shape[-1]):
        key = key * np.uint64(1_000_003) + cells[..., feature].astype(np.uint64)
    return key


class Search:
    def __init__(self, lesson: Lesson, seed: int) -> None:
        setup = self._setup = lesson.setup
        self.lattice = Lattice(setup)
        self._bits = PCG64(seed)  # its raw stream is the one thing numpy promises never to change
        every = [Reading(point.id, k) for point in setup.new_points for k in setup.ks]
        questions = [entry.question for entry in lesson.entries]
        self._votes = list(dict.fromkeys([*every, *lesson.readings]))
        self._probes = [probe for question in questions if (probe := question.probe(setup))]
        #: For each of a candidate's answers: is it a final one, and not a step at a smaller k?
        self.final = [vote.k == max(setup.ks) for vote in self._votes] + [True] * len(self._probes)

        ties = no_deciding_ties("no-deciding-ties", Place(lesson.sources[0].name), setup, questions)
        stated = {claim.statement: claim for claim in (*ties, *lesson.claims)}
        self._claims = sorted(stated.values(), key=lambda claim: (claim.points, claim.statement))
        #: For each claim: on how many example sets it was tried, and on how many it failed.
        self.record = {claim: [0, 0] for claim in self._claims}

        ranges = np.minimum(np.array(lesson.ranges, dtype=object), 2**61).astype(np.int64)
        self._first = ranges[..., 0]
        self._span = (ranges[..., 1] - self._first + 1).astype(np.uint64)
        self._free = (self._span > 1).any(axis=-1)
        written = [row.at for row in lesson.written.rows]
        self._distinct = len(set(written)) == len(written)

        self._positions = {
            point.id: _POSITIONS
            + _POSITIONS_A_CLAIM * (sum(point.id in c.points for c in self._claims) - 1)
            for point in setup.points
            if self._free[setup.index[point.id]]
        }
        self._pinned = [point.id for point in setup.points if point.id not in self._positions]
        variations = {AS_WRITTEN, *(each.variation for each in questions)}
        self.fast = all(is_vectorized(each.method(setup.method)) for each in variations)
        budget = _DISTANCES_A_ROUND if self.fast else _SLOW_DISTANCES_A_ROUND
        # Leaving one out fits a model for every example, which is slow unless it is vectorized.
        left_out = sum(getattr(each, "on", "") == "leave-one-out" for each in questions)
        measured = 0 if self.fast else left_out * len(setup.examples)
        each = len(setup.examples) * (sum(self._positions.values()) + len(setup.points) + measured)
        self._sets = min(max(budget // each, 2), _MOST_SETS) if each else _SETS_OF_RATINGS

    def round(self) -> list[Candidate]:
        """Some more number sets that meet every condition; perhaps none."""
        cells = self._draw_examples(self._sets * (_SPARE_FOR_PINNED if self._pinned else 1))
        for point in self._pinned:
            truths = self._truths(cells, point, cells[:, [self._setup.index[point]]])
            for claim in (claim for claim in truths if not claim.any or len(claim.points) == 1):
                self._note(claim, truths[claim][:, 0])
            required = [truths[claim][:, 0] for claim in truths if not claim.any]
            cells = cells[np.logical_and.reduce(required)]
        cells = self._place_points(cells[: self._sets]) if self._setup.points else cells

        split, positions = len(self._setup.examples), self.lattice.from_cells(cells)
        batch = Batch(self.lattice, positions[:, :split], positions[:, split:])
        for claim in (claim for claim in self._claims if not claim.points):
            met = claim.test(batch, "")
            self._note(claim, met)
            if not met.all():
                batch, positions = batch.only(met), positions[met]
        answers = [
            batch.survey(variation).verdicts(k).answer[:, self._setup.point_index(point)].tolist()
            for point, k, variation in self._votes
        ]
        answers += [probe(batch).answer.tolist() for probe in self._probes]
        by_set = zip(*answers, strict=True) if answers else repeat(())
        return list(map(Candidate, positions, by_set))

    def _note(self, claim: Claim, met: Mask) -> None:
        self.record[claim][0] += len(met)
        self.record[claim][1] += len(met) - int(met.sum())

    def _draw(self, rows: Integers) -> Integers:
        """A random cell in the range of each of `rows`."""
        spans = self._span.take(rows, axis=0)
        offsets = self._bits.random_raw(spans.size).reshape(spans.shape) % spans
        cells: Integers = self._first.take(rows, axis=0) + offsets.astype(np.int64)
        return cells

    def _draw_examples(self, count: int) -> Integers:
        """Sets of cells for every row. The free points' cells are not yet drawn."""
        cells = np.tile(self._first, (count, 1, 1))
        split = len(self._setup.examples)
        standing = np.flatnonzero(~self._free | (np.arange(len(self._free)) < split))
        sets, redraw = np.arange(count), np.tile(self._free[standing], (count, 1))
        for _ in range(_REDRAWS_FOR_DISTINCT):
            which, rows = np.nonzero(redraw)
            cells[sets[which], standing[rows]] = self._draw(standing[rows])
            if not self._distinct:
                return cells
            keys = _keys(cells.take(sets, axis=0))[:, standing]
            ordered = np.sort(keys, axis=1)
            crowded = (ordered[:, 1:] == ordered[:, :-1]).any(axis=1)
            sets, keys = sets[crowded], keys[crowded]
            if not len(sets):
                break
            redraw = ((keys[:, :, None] == keys[:, None, :]).sum(axis=2) > 1) & self._free[standing]
        return np.delete(cells, sets, axis=0)

    def _truths(self, cells: Integers, point: str, positions: Integers) -> dict[Claim, Mask]:
        """For each claim about `point`: would it hold in each set, at each of `positions`?"""
        examples = self.lattice.from_cells(cells[:, : len(self._setup.examples)])
        batch = Batch(self.lattice, examples, self.lattice.from_cells(positions))
        return {claim: claim.test(batch, point) for claim in self._claims if point in claim.points}

    def _place_points(self, cells: Integers) -> Integers:
        """The sets in which every free point found a position, with those positions filled in."""
        setup, count = self._setup, len(cells)
        tried: dict[str, Integers] = {}
        for point, _, _ in setup.points:
            row, positions = setup.index[point], self._positions.get(point)
            tried[point] = (
                self._draw(np.full((count, positions), row)) if positions else cells[:, [row]]
            )
        truths = {
            point: self._truths(cells, point, positions) for point, positions in tried.items()
        }
        allowed = self._share_out(truths, count)

        taken = [
            row
            for row in range(len(self._free))
            if row < len(setup.examples) or not self._free[row]
        ]
        placed = np.logical_and.reduce([each.any(axis=1) for each in allowed.values()])
        for point in self._positions:
            if self._distinct:
                keys, others = _keys(tried[point]), _keys(cells[:, taken])
                for other in others.T:
                    allowed[point] &= keys != other[:, None]
            placed &= allowed[point].any(axis=1)
            cells[:, setup.index[point]] = tried[point][
                np.arange(count), allowed[point].argmax(axis=1)
            ]
            taken.append(setup.index[point])
        return cells[placed]

    def _share_out(self, truths: dict[str, dict[Claim, Mask]], count: int) -> dict[str, Mask]:
        """Each point's allowed positions, once each claim about "any" point is given to one."""
        bearers = {}
        for claim in (claim for claim in self._claims if claim.points):
            possible = [
                truths[p][claim].any(axis=1)
                for p in claim.points
                if claim.any or p in self._positions
            ]
            if possible:
                self._note(claim, (np.logical_or if claim.any else np.logical_and).reduce(possible))
            if claim.any:
                draws = self._bits.random_raw(count * _SHARINGS) % np.uint64(len(claim.points))
                bearers[claim] = draws.reshape(count, _SHARINGS, 1)
        ways = {}
        for point, held in truths.items():
            way = np.logical_and.reduce([held[claim] for claim in held if not claim.any])[:, None]
            way = np.repeat(way, _SHARINGS, axis=1)
            for claim in (claim for claim in held if claim.any):
                way &= held[claim][:, None] | (bearers[claim] != claim.points.index(point))
            ways[point] = way
        first = np.logical_and.reduce([way.any(axis=2) for way in ways.values()]).argmax(axis=1)
        return {point: way[np.arange(count), first] for point, way in ways.items()}
