"""The pack for a class set, and one of its sheets again from the code on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.blocks import Sheet
from worksheets.classes import record
from worksheets.classes.record import Holder, Record
from worksheets.classes.roster import Roster, Student
from worksheets.documents.class_key import class_key
from worksheets.documents.common import Copy, Named, for_the_class
from worksheets.documents.editions import Editions
from worksheets.documents.handing_out import instructions, newcomers, roster_report
from worksheets.documents.key import answer_key
from worksheets.documents.run_of_show import run_of_show
from worksheets.documents.worksheet import worksheet
from worksheets.lesson.facts import Facts
from worksheets.lesson.version import Version
from worksheets.options import MOST_VERSIONS, ClassSet, Edition, Progress
from worksheets.output import read_if_present
from worksheets.packs import ANSWER_KEY, RUN_OF_SHOW, WORKSHEET, Pack, Press, stamp_of
from worksheets.parallel import meanwhile
from worksheets.pdf import unprintable
from worksheets.problems import Place, refusal
from worksheets.versions.codes import Coder, bad_code, read_code, seed_number
from worksheets.versions.deal import Dealer

MARKING = "marking.csv"
_MOST_VERSIONS_WITH_FULL_KEYS = 4
_LEAST_FOR_TWO_CORES = 20
_DEALING, _PRINTING, _WHOLE = 200, 600, 1000  # shares of the progress bar


class _Dealt(NamedTuple):
    """A class's sheets in print order, and what its record keeps besides."""

    copies: list[Copy]
    stamp: str
    head: dict[str, Any]
    former: list[Holder]


def _deal(
    press: Press,
    wanted: ClassSet,
    students: Sequence[Student],
    records: Iterable[Record],
    progress: Progress,
) -> _Dealt:
    lesson, seed = press.lesson, seed_number(wanted.seed or wanted.class_name)
    shared = wanted.versions if students else None
    fitting = ((each, each.seats(lesson.id, seed, shared)) for each in records if students)
    old, seated = next((found for found in fitting if found[1]), (None, []))
    places, former = record.seat(students, shared, seated)
    places = places if students else list(range(min(wanted.versions or 0, MOST_VERSIONS + 1)))
    if not places or max(places) >= MOST_VERSIONS or (wanted.versions or 1) < 1:
        message = f"a class set has from 1 to {MOST_VERSIONS:,} versions"
        hint = "Give a class list or a number of versions."
        raise refusal(Place(wanted.class_name), message, hint)

    needed = max(places) + 1
    versions: list[Version] = []
    for version in islice(Dealer(lesson, seed), needed):
        versions.append(version)
        progress(len(versions) * _DEALING // needed, _WHOLE)
    named = (wanted.name or students) and not unprintable(wanted.class_name)
    voice = press.voice("roster" if students else "versions")
    voice = replace(voice, class_name=wanted.class_name[:80] if named else "")
    coder = Coder(lesson, seed)
    facts = {place: Facts(voice, versions[place]) for place in dict.fromkeys(places)}
    codes = {place: str(coder.code(place, versions[place])) for place in facts}
    holders: Sequence[Student | None] = students or [None] * len(places)
    copies = [
        Copy(
            facts[place],
            place + 1,
            codes[place],
            position,
            student,
            _printable(student),
            _edition(press.edition, student),
        )
        for position, (place, student) in enumerate(zip(places, holders, strict=True), 1)
    ]
    # Kept from the first build, so that a late joiner changes no other sheet's stamp.
    seats = (f"{copy.student.name} {copy.code}" for copy in copies if copy.student)
    seating = old.seating if old else stamp_of(*seats)
    head = {"lesson": lesson.id, "class": wanted.class_name, "shared_versions": shared}
    stamp = stamp_of(lesson.digest, str(seed), seating)
    return _Dealt(copies, stamp, {**head, "seating": seating}, former)


def _marking_files(
    press: Press, dealt: _Dealt, editions: Editions, full_keys: bool | None
) -> dict[str, bytes]:
    """The key, the spreadsheet and the record."""
    copies, first = dealt.copies, dealt.copies[0].teacher
    versions = {copy.code: copy.teacher.version for copy in copies}
    if full_keys is None:
        full_keys = len(versions) <= _MOST_VERSIONS_WITH_FULL_KEYS
    with press:  # a missing translation must stop this, whichever process it runs in
        key, marking = class_key(press.lesson, first, dealt.stamp, editions, copies, full_keys)
        printed, _ = press.print(first, "key", [key])
    lists = {
        "versions": [{"code": code, **version.solution()} for code, version in versions.items()],
        "students": [_entry(copy.student, copy.code) for copy in copies if copy.student],
        "former": [_entry(holder, holder.code) for holder in dealt.former],
    }
    kept = record.record_bytes(dealt.head, lists)
    return {ANSWER_KEY: printed, MARKING: marking.spreadsheet(), record.FILE_NAME: kept}


def class_pack(
    press: Press,
    wanted: ClassSet,
    roster: Roster | None,
    record_file: Path | None,
    progress: Progress,
) -> Pack:
    """`record_file` is where the class's last build, if there was one, left its record."""
    lesson, students = press.lesson, roster.students if roster else ()
    earlier = read_if_present(record_file) if record_file else None
    old = record.parse_record(earlier[1], earlier[0]) if earlier else None
    records = chain([old], record.set_aside(earlier[0].parent)) if old and earlier else ()
    dealt = _deal(press, wanted, students, records, progress)
    copies, stamp, first = dealt.copies, dealt.stamp, dealt.copies[0].teacher
    handing_out = first.voice.handing_out
    in_use = dict.fromkeys(copy.edition for copy in copies)
    voices = {edition: press.voice(handing_out, edition) for edition in in_use}
    editions = Editions(_holders(first, copies), [*voices.values()])

    def sheets() -> Iterator[Sheet]:
        for copy in copies:
            student = Facts(voices[copy.edition], copy.teacher.version)
            yield worksheet(lesson, student, stamp, copy.edition, copy)
            progress(_DEALING + copy.position * _PRINTING // len(copies), _WHOLE)

    def differing(fact: Callable[[Facts], str]) -> str:
        return first.words("show.differs", number=copies[0].number, value=fact(first))

    marking = partial(_marking_files, press, dealt, editions, wanted.full_keys)
    with meanwhile(marking, worthwhile=len(copies) >= _LEAST_FOR_TWO_CORES) as marking_files:
        titled = Facts(press.voice(handing_out, press.edition), first.version)
        sheet, pages = press.print(titled, "worksheet", sheets(), two_sided=True)
        how, notes = instructions(first, copies, max(pages))
        show = run_of_show(lesson, for_the_class(copies, differing), stamp, how, editions, notes)
        shown, _ = press.print(first, "run_of_show", [show])
        files = {WORKSHEET: sheet, RUN_OF_SHOW: shown, **marking_files()}
    progress(_WHOLE, _WHOLE)
    told = roster_report(roster, copies) if roster else []
    if old and earlier and _loses_sheets(old, dealt):
        kept = record.name_to_set_aside(earlier[1])
        files = {kept: earlier[1], **files}
        told.append(
            f"This set differs from the one built here before, whose record is kept as {kept}. "
            "Sheets that are already printed need their own key, not this one."
        )
    elif old and students:
        told += newcomers(old, copies, pages)
    return Pack(files, how, tuple(told))


def _edition(wanted: Edition, student: Student | None) -> Edition:
    return replace(wanted, **dict(student.edition)) if student and student.edition else wanted


def _holders(facts: Facts, copies: Sequence[Copy]) -> dict[Edition, list[str]]:
    """Who gets each edition. Nobody is named if all get the same."""
    holders: dict[Edition, list[str]] = {copy.edition: [] for copy in copies}
    for copy in copies if len(holders) > 1 else ():
        name = copy.name or facts.words("grid.unprintable", number=copy.position)
        holders[copy.edition].append(facts.words("edition.holder", name=name, number=copy.number))
    return holders


def _printable(student: Student | None) -> str:
    return student.name if student and not unprintable(student.name) else ""


def _entry(student: Named, code: str) -> dict[str, Any]:
    return {"name": student.name, **({"id": student.id} if student.id else {}), "code": code}


def _loses_sheets(old: Record, dealt: _Dealt) -> bool:
    kept = {(holder.name, holder.code) for holder in dealt.former}
    kept |= {(copy.student.name, copy.code) for copy in dealt.copies if copy.student}
    return not old.issued() <= kept | {("", copy.code) for copy in dealt.copies}


def reprint_pack(press: Press, typed: str) -> Pack:
    lesson, code = press.lesson, read_code(typed)
    version = next(islice(Dealer(lesson, code.seed), code.place, None))
    if Coder(lesson, code.seed).code(code.place, version) != code:
        message = f"this code is not from {lesson.id} as it now stands"
        hint = (
            "Check the code and the lesson id in the sheet's footer. If the lesson's numbers, "
            "conditions or closed questions have changed, use the spec that printed the sheet."
        )
        raise bad_code(typed, message, hint)
    facts, stamp = Facts(press.voice("versions"), version), stamp_of(lesson.digest, str(code.seed))
    edition = press.edition
    copy = Copy(facts, code.place + 1, str(code), edition=edition)
    student = Facts(press.voice("versions", edition), version)
    printed = worksheet(lesson, student, stamp, edition, copy)
    sheet, (pages,) = press.print(student, "worksheet", [printed], two_sided=True)
    editions = Editions({edition: ()}, [student.voice])
    key, _ = press.print(facts, "key", [answer_key(lesson, facts, stamp, editions, copy)])
    return Pack({WORKSHEET: sheet, ANSWER_KEY: key}, facts.words("copies.reprint", pages))
