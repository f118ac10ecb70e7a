"""A seeded stream of number sets that meet every condition of a lesson.

Many trials advance together as arrays. In each round, a trial redraws the new points at which a
condition fails, and starts over with new examples if a pinned point fails or it has taken too long.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import PCG64

from knn_core.bulk import Integers, Mask, is_vectorized
from worksheets.intent import Claim
from worksheets.intent.claims import no_deciding_ties, point_index
from worksheets.lesson.lattice import Batch, Lattice
from worksheets.lesson.setup import Reading
from worksheets.problems import Place
from worksheets.spec import Lesson

_DISTANCES_A_ROUND = 24_000
_SLOW_DISTANCES_A_ROUND = 600  # for methods that are solved one point at a time
_MOST_TRIALS = 1024
_LIFETIME = 24  # rounds
_REDRAWS_FOR_DISTINCT = 30


class Candidate(NamedTuple):
    rows: Integers  # the examples, then the points
    answers: tuple[int, ...]  # one for each of `Search.slots`


class Search:
    def __init__(self, lesson: Lesson, seed: int) -> None:
        setup = self._setup = lesson.setup
        self.lattice = Lattice(setup)
        self._bits = PCG64(seed)  # its raw stream is the one thing numpy promises never to change
        asked = lesson.readings
        #: The label questions: every new point at every k, and any what-if on them.
        every = [Reading(point.id, k) for point in setup.new_points for k in setup.ks]
        new = {point.id for point in setup.new_points}
        self.slots = list(dict.fromkeys([*every, *(r for r in asked if r.point in new)]))

        ties = no_deciding_ties("no-deciding-ties", Place(lesson.sources[0].name), setup, asked)
        stated = {claim.statement: claim for claim in (ties, *lesson.claims)}
        self._claims = [stated[statement] for statement in sorted(stated)]
        #: For each claim, how many trials it was tested on and how many it failed.
        self.record = {claim: [0, 0] for claim in self._claims}

        ranges = np.array(
            lesson.ranges, dtype=np.int64 if self.lattice.dtype is not object else object
        )
        self._first = ranges[..., 0]
        self._span = np.minimum(ranges[..., 1] - self._first + 1, 2**62).astype(np.uint64)
        self._free = (self._span > 1).any(axis=-1)
        self._split = len(setup.examples)
        written = [row.at for row in lesson.written.rows]
        self._distinct = len(set(written)) == len(written)

        fast = all(is_vectorized(slot.variation.method(setup.method)) for slot in self.slots)
        budget = _DISTANCES_A_ROUND if fast else _SLOW_DISTANCES_A_ROUND
        trials = min(max(budget // (self._split * len(setup.points)), 4), _MOST_TRIALS)
        self._cells = np.zeros((trials, *self._first.shape), dtype=self._first.dtype)
        self._age = np.zeros(trials, dtype=np.int64)
        self._lifetime = _LIFETIME + len(setup.points)
        # A claim about "any" point is given to one point of each trial, chosen at random.
        self._bearer = {claim: self._age.copy() for claim in self._claims if claim.any}
        self._restart(np.ones(trials, dtype=np.bool_))

    def _below(self, limit: int, count: int) -> Integers:
        return (self._bits.random_raw(count) % np.uint64(limit)).astype(np.int64)

    def _redraw(self, chosen: Mask) -> None:
        trials, rows = np.nonzero(chosen & self._free)
        spans = self._span[rows]
        offsets = self._bits.random_raw(spans.size).reshape(spans.shape) % spans
        self._cells[trials, rows] = self._first[rows] + offsets.astype(self._first.dtype)

    def _repeats(self, cells: Integers, start: int = 0) -> Mask:
        """Which rows from `start` on share their position with another row."""
        if not self._distinct:
            return np.zeros((len(cells), cells.shape[1] - start), dtype=np.bool_)
        key = np.zeros(cells.shape[:2], dtype=np.uint64)
        for feature in range(cells.shape[-1]):
            key = key * np.uint64(1_000_003) + (cells[..., feature] % 2**62).astype(np.uint64)
        return (key[:, start:, None] == key[:, None, :]).sum(axis=-1, dtype=np.int16) > 1

    def _restart(self, trials: Mask) -> None:
        self._cells[trials] = self._first
        self._age[trials] = 0
        for claim, bearer in self._bearer.items():
            bearer[trials] = np.array(claim.points)[
                self._below(len(claim.points), int(trials.sum()))
            ]
        chosen = np.repeat(trials[:, None], self._cells.shape[1], axis=1)
        for _ in range(_REDRAWS_FOR_DISTINCT):
            self._redraw(chosen)
            chosen[trials] = self._repeats(self._cells[trials])
            if not (trials := chosen.any(axis=1)).any():
                break
        self._crowded = trials  # these never came out distinct

    def _note(self, claim: Claim, failed: Mask) -> None:
        self.record[claim][0] += len(failed)
        self.record[claim][1] += int(failed.sum())

    def round(self) -> list[Candidate]:
        """Advance every trial, and return those that now meet all the conditions."""
        split, free = self._split, self._free[self._split :]
        positions = self.lattice.from_cells(self._cells)
        batch = Batch(self.lattice, positions[:, :split], positions[:, split:])
        columns = np.arange(len(free))
        blame = self._repeats(self._cells, split) & free
        for claim in (claim for claim in self._claims if claim.points):
            bound = (
                self._bearer[claim][:, None] == columns
                if claim.any
                else np.isin(columns, claim.points)
            )
            failed = bound & ~claim.test(batch)
            self._note(claim, failed.any(axis=1))
            blame |= failed
        over = (blame & ~free).any(axis=1) | self._crowded

        clear = ~blame.any(axis=1) & ~over
        done = clear.copy()
        for claim in (claim for claim in self._claims if not claim.points):
            if done.any():
                met = claim.test(batch.only(done))
                self._note(claim, ~met)
                done[done] = met
        # No one point is at fault for a condition on the whole sheet, so any one is redrawn.
        (unlucky,) = np.nonzero(clear & ~done)
        if free.any():
            blame[unlucky, columns[free][self._below(int(free.sum()), len(unlucky))]] = True
        else:
            over[unlucky] = True

        answers = [
            batch.survey(variation)
            .verdicts(k)
            .answer[done, point_index(self._setup, point)]
            .tolist()
            for point, k, variation in self.slots
        ]
        found = list(map(Candidate, positions[done], zip(*answers, strict=True)))
        self._age += 1
        over |= done | (self._age >= self._lifetime)
        self._redraw(np.pad(blame & ~over[:, None], ((0, 0), (split, 0))))
        self._restart(over)
        return found
