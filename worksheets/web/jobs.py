"""The work that pages ask for. Each job runs in the worker, and returns JSON or bytes."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from pydantic import BaseModel, Field

from worksheets import api
from worksheets.classes.roster import roster_from
from worksheets.options import MOST_VERSIONS, STANDARD, ClassSet, Edition, Paper
from worksheets.packs import ANSWER_KEY, WORKSHEET
from worksheets.previews import page_pictures
from worksheets.problems import InputError, Place, refusal
from worksheets.project import Project
from worksheets.site import THUMBNAIL_WIDTH, TITLES, other_files
from worksheets.spec import Lesson
from worksheets.tables import parse_table
from worksheets.versions.codes import bad_code, read_code
from worksheets.web.classes import Classes, Member, Members, Name, SavedClass, roster_of
from worksheets.wording import wording_for

DRAFT = "lesson.yaml"  # what problems call a spec that was sent as text
_PAGE_WIDTH, _MOST_PAGES_SHOWN, _MOST_DRAFTS = 1100, 8, 20


class Order(BaseModel, extra="forbid"):
    """What to print: the `lesson` with this id, or else the spec in `text`.

    With `show`, the reply has pictures of that document and nothing is kept. Without, it has the
    files themselves, and a class with names is remembered.
    """

    lesson: str | None = None
    text: str = ""
    paper: Paper = "letter"
    edition: Edition = STANDARD
    versions: Annotated[int, Field(ge=1, le=MOST_VERSIONS)] | None = None
    students: Members = []
    class_name: Name = ""
    show: str | None = None


class Lookup(BaseModel, extra="forbid"):
    """A code from a sheet, and the editor's drafts that may have printed it."""

    code: str = Field(max_length=100)
    paper: Paper = "letter"
    drafts: list[str] = Field([], max_length=_MOST_DRAFTS)


def _encoded(data: bytes) -> str:
    return b64encode(data).decode("ascii")


def _pictures(pdf: bytes) -> dict[str, Any]:
    pages, count = page_pictures(pdf, _PAGE_WIDTH, _MOST_PAGES_SHOWN)
    return {"pages": [{**p._asdict(), "png": _encoded(p.png)} for p in pages], "page_count": count}


def _about(lesson: Lesson | Project) -> dict[str, Any]:
    """The lesson's name, and the choices that it can be printed with."""
    names = wording_for("en").language_name
    return {
        "id": lesson.id,
        "title": lesson.title,
        "languages": {code: names(code) for code in api.languages(lesson)},
        "class_sets": isinstance(lesson, Lesson),
        "tiers": [tier for tier in ("support", "challenge") if getattr(lesson.spec, tier, None)],
    }


def print_order(order: Order, source: str | None, classes: Classes) -> dict[str, Any]:
    lesson = api.load(source) if source else api.load_text(order.text, DRAFT)
    roster = roster_of(order.students) if order.students else None
    if roster and not order.class_name:
        raise refusal(Place(""), "the class has no name", "Type one, such as Period 3.")
    wanted = ClassSet(order.versions, roster, order.class_name)
    pack = api.render(
        lesson,
        paper=order.paper,
        edition=order.edition,
        class_set=wanted if roster or order.versions else None,
        record=classes.record(order.class_name, lesson.id) if roster else None,
    )
    records = {name: data for name, data in pack.files.items() if name.endswith(".json")}
    files = {name: data for name, data in pack.files.items() if name not in records}
    reply = {**_about(lesson), "copies": pack.copies, "notes": pack.notes, **other_files(files)}
    if order.show:
        return {**reply, **_pictures(files[order.show if order.show in TITLES else WORKSHEET])}
    if roster:
        saved = SavedClass(name=order.class_name, versions=order.versions, students=order.students)
        classes.keep(saved, lesson.id, records)
    return {**reply, "files": {name: _encoded(data) for name, data in files.items()}}


def find_key(lookup: Lookup, sources: Sequence[str]) -> dict[str, Any]:
    """A code fits only the lesson that printed it, so nobody need say which that was."""
    code = str(read_code(lookup.code))
    loaders = [(api.load, each) for each in sources] + [(api.load_text, t) for t in lookup.drafts]
    for load, source in loaders:
        with suppress(InputError), TemporaryDirectory() as folder:
            lesson = load(source)
            built = api.reprint(lesson, code, folder, paper=lookup.paper)
            files: Mapping[str, bytes] = {path.name: path.read_bytes() for path in built.files}
            encoded = {name: _encoded(data) for name, data in files.items()}
            named = {"id": lesson.id, "title": lesson.title, "code": code}
            return {**named, "files": encoded, **_pictures(files[ANSWER_KEY])}
    hint = (
        "If it came from a spec of your own, open that in the Write tab as it was when it was "
        "printed, and try again."
    )
    raise bad_code(lookup.code, "no lesson here printed a sheet with this code", hint)


def thumbnail(source: str) -> bytes:
    (first,), _ = page_pictures(api.render(source).files[WORKSHEET], THUMBNAIL_WIDTH, 1)
    return first.png


def read_class_list(data: bytes, name: str, column: str | None) -> dict[str, Any]:
    roster = roster_from(parse_table(data, name), column)
    return {
        "students": [Member.of(each).model_dump(exclude_unset=True) for each in roster.students],
        "left_out": [each._asdict() for each in roster.left_out],
        "notes": roster.notes,
    }
