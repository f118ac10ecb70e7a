"""Dealing versions in a fixed order: never a repeat, and never the same answers for long."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from itertools import count
from operator import getitem

from worksheets.lesson.setup import Point
from worksheets.lesson.version import Version
from worksheets.memo import Memo
from worksheets.problems import InputError, Place, refusal
from worksheets.spec import Lesson
from worksheets.versions.search import Candidate, Search

_PATIENCE = 80  # rounds of searching for one version
_SAMPLE, _SLOW_SAMPLE = 150, 40  # candidates that show which answers can vary at all
_LOOKAHEAD = 600  # candidates weighed for one place
_MOST_PASSED_OVER = 24  # kept in case a later place can use them
_MOST_REPEATS = 3000  # candidates in a row that were all dealt before
# An answer is avoided once it has filled 11 of the last 14 places, which holds it to 22 in any 30.
_WINDOW, _MOST_ALIKE = 14, 10


class Dealer:
    """A version depends on those before it, and never on how many follow."""

    def __init__(self, lesson: Lesson, seed: int) -> None:
        self._lesson, self._search = lesson, Search(lesson, seed)
        self._waiting: list[Candidate] = []
        self._seen: set[object] = set()
        self._recent: deque[tuple[int, ...]] = deque(maxlen=_WINDOW)
        self._points = [Memo(partial(self._moved, row)) for row in lesson.written.rows]
        self._found = 0
        for _ in range(_PATIENCE):
            if len(self._waiting) < (_SAMPLE if self._search.fast else _SLOW_SAMPLE):
                self._search_once()
        if not self._waiting:
            raise self._shortage()
        sample = list(map(Counter, zip(*(each.answers for each in self._waiting), strict=True)))
        rare = len(self._waiting) // _SAMPLE
        self._varying = [i for i, c in enumerate(sample) if c.total() - max(c.values()) > rare]
        self._final = [i for i in self._varying if self._search.final[i]] or self._varying

    def _search_once(self) -> None:
        found = self._search.round()
        self._found += len(found)
        self._waiting += found

    def __iter__(self) -> Iterator[Version]:
        return self

    def __next__(self) -> Version:
        rounds = 0
        for _ in range(_MOST_REPEATS):
            candidate, rounds = self._choose(rounds)
            version = self._version(candidate)
            rankings = version.rankings() if version.points else []
            distances = tuple(tuple(ranking.distances) for ranking in rankings) or version.rows
            if distances not in self._seen:
                self._seen.add(distances)
                self._recent.append(candidate.answers)
                return version
        raise self._shortage()

    def _choose(self, rounds: int) -> tuple[Candidate, int]:
        """The first candidate that overuses no answer, or else the one that overuses fewest."""
        waiting, recent = self._waiting, self._recent
        columns = list(zip(*recent, strict=True))
        overused = [
            (slot, answer)
            for slot in (self._varying if recent else ())
            for answer in set(columns[slot])
            if columns[slot].count(answer) > _MOST_ALIKE
        ]
        best: tuple[int, int] | None = None
        for index in count():
            while index == len(waiting) and rounds < _PATIENCE:
                rounds += 1
                self._search_once()
            if index == len(waiting) or (best and index >= _LOOKAHEAD):
                break
            answers = waiting[index].answers
            if recent and self._final and all(answers[i] == recent[-1][i] for i in self._final):
                continue
            penalty = sum(answers[slot] == answer for slot, answer in overused)
            best = min(best or (penalty, index), (penalty, index))
            if not penalty:
                break
        if best is None:
            raise self._shortage()
        chosen = waiting.pop(best[1])
        del waiting[: max(index - _MOST_PASSED_OVER, 0)]
        return chosen, rounds

    def _version(self, candidate: Candidate) -> Version:
        lesson = self._lesson
        rows = tuple(map(getitem, self._points, map(tuple, candidate.rows.tolist())))
        split = len(lesson.setup.examples)
        return Version(lesson.setup, rows[:split], rows[split:])

    def _moved(self, row: Point, integers: tuple[int, ...]) -> Point:
        return Point(row.id, self._search.lattice.values(integers), row.label)

    def _shortage(self) -> InputError:
        made = len(self._seen)
        lead = (
            f"only {made} different version{'s' * (made != 1)} can be made"
            if made
            else "no version can be made"
        )
        widen = "widen the features' `range` or `versions.ranges`, or pin fewer points"
        ask = (
            f"Ask for --versions {made} or fewer, or {widen}." if made else f"{widen.capitalize()}."
        )
        failing = {c: failed / tried for c, (tried, failed) in self._search.record.items() if tried}
        hardest = max(failing, key=failing.__getitem__, default=None)
        # Plenty of candidates, all of them repeats: the grid is the limit, not a condition.
        if not hardest or self._found > 4 * made + _SAMPLE or failing[hardest] < 0.3:
            place = self._lesson.spec.versions.place
            message = (
                f"{lead}: the ranges leave too few distinct positions that meet the conditions"
            )
            return refusal(
                place if place.line else Place(self._lesson.sources[0].name), message, ask
            )
        message = (
            f"{lead}: the obstacle is the condition '{hardest.name}' ({hardest.statement}), "
            f"which failed in {failing[hardest]:.0%} of tries"
        )
        return refusal(hardest.place, message, f"{ask} Or change the condition.")
