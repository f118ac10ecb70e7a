"""`class.json`: who has which version, kept so that a changed class list moves nobody."""

import json
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec import Struct, ValidationError, convert

from worksheets.classes.roster import Student
from worksheets.lesson.version import json_number
from worksheets.problems import InputError, Place, refusal
from worksheets.versions.codes import read_code

FILE_NAME, _SET_ASIDE = "class.json", "class-earlier-*.json"


class Holder(Struct, kw_only=True):
    """A student and the code of their sheet."""

    name: str
    id: str | None = None
    code: str


class _Coded(Struct, kw_only=True):
    code: str


class Record(Struct, kw_only=True):
    """What a rebuild needs from `class.json`. `former` students have left the class list."""

    format: Literal[1]
    lesson: str
    shared_versions: int | None = None
    seating: str = ""  # a hash of the first build's seats, for the stamp on the pages
    versions: list[_Coded]
    students: list[Holder]
    former: list[Holder] = []

    def issued(self) -> set[tuple[str, str]]:
        """Each sheet that may be in someone's hands, as (name, code)."""
        held = {(holder.name, holder.code) for holder in (*self.students, *self.former)}
        return held or {("", version.code) for version in self.versions}

    def seats(self, lesson: str, seed: int, shared_versions: int | None) -> list[Holder]:
        """Who keeps a place in a build that deals like this; nobody, if it deals otherwise."""
        if (self.lesson, self.shared_versions) != (lesson, shared_versions):
            return []
        holders = (*self.students, *self.former)
        return [holder for holder in holders if read_code(holder.code).seed == seed]


def name_to_set_aside(data: bytes) -> str:
    return _SET_ASIDE.replace("*", sha256(data).hexdigest()[:8])


def set_aside(folder: Path) -> Iterator[Record]:
    """The readable records of a folder's earlier sets, the latest first."""
    dated = []
    for path in folder.glob(_SET_ASIDE):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        with suppress(OSError, InputError):
            yield parse_record(path.read_bytes(), path)


def parse_record(data: bytes, path: Path) -> Record:
    try:
        record = convert(json.loads(data), Record)
        for _, code in record.issued():
            read_code(code)
    except (ValueError, ValidationError, RecursionError, InputError):
        message = "this class record is damaged, or from a later release"
        hint = "Restore it or update worksheets. To deal every sheet afresh, move it elsewhere."
        raise refusal(Place(str(path)), message, hint) from None
    return record


class Seating(NamedTuple):
    """Each student's place in the order of versions, and the earlier holders who have left."""

    places: list[int]
    former: list[Holder]


def seat(
    students: Sequence[Student], shared_versions: int | None, earlier: list[Holder]
) -> Seating:
    """Known students keep their places. A newcomer never takes a leaver's own version."""
    holders = _recognize(students, earlier)
    places = {index: read_code(earlier[at].code).place for index, at in holders.items()}
    taken: dict[str, set[int]] = defaultdict(set)
    for index, place in places.items():
        taken[students[index].name].add(place)
    last = max((read_code(holder.code).place for holder in earlier), default=-1)
    turn = count(len(earlier) if shared_versions else last + 1)
    for index, student in enumerate(students):
        if index not in places:
            options = [next(turn)]
            if shared_versions:
                options = [
                    (options[0] + step) % shared_versions for step in range(min(shared_versions, 9))
                ]
            beside = (places.get(index - 1), places.get(index + 1))
            places[index] = min(options, key=lambda p: (p in taken[student.name], p in beside))
            taken[student.name].add(places[index])
    kept = set(holders.values())
    former = [holder for at, holder in enumerate(earlier) if at not in kept]
    return Seating([places[index] for index in range(len(students))], former)


def _recognize(students: Sequence[Student], earlier: list[Holder]) -> dict[int, int]:
    """Match students to holders by id, then by name; namesakes are matched in order."""
    matched: dict[int, int] = {}
    for by_id in (True, False):
        used = set(matched.values())
        queues: dict[str | None, deque[int]] = defaultdict(deque)
        for at, holder in enumerate(earlier):
            if at not in used:
                queues[holder.id if by_id else holder.name.casefold()].append(at)
        for index, student in enumerate(students):
            key = student.id if by_id else student.name.casefold()
            if key and index not in matched:
                ids = (None, student.id)
                fits = (at for at in queues[key] if not student.id or earlier[at].id in ids)
                if (found := next(fits, None)) is not None:
                    matched[index] = found
                    queues[key].remove(found)
    return matched


def record_bytes(head: dict[str, Any], lists: dict[str, list[dict[str, Any]]]) -> bytes:
    """JSON with one version or student on each line."""
    dump = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=json_number).encode
    fields = [f"{dump(key)}: {dump(value)}" for key, value in {"format": 1, **head}.items()]
    for key, entries in lists.items():
        lines = ",".join([f"\n  {dump(entry)}" for entry in entries])
        fields.append(f"{dump(key)}: [{lines}]")
    return ("{" + ",\n ".join(fields) + "}\n").encode("utf-8", "replace")
