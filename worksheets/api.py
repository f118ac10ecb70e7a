"""The functions behind every interface. They are also available as `worksheets.<name>`.

`lesson` is always a bundled id in any letter case, the path of a YAML file, or a loaded `Lesson`.
Anything wrong with the input or the files raises `InputError`.
"""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from worksheets.documents.plain_working import Working, plain_working
from worksheets.lesson.version import json_number
from worksheets.options import STANDARD, ClassSet, Edition, Paper, Progress
from worksheets.output import read_if_present, replace_files, safe_name
from worksheets.packs import Pack, Press, single_pack
from worksheets.pdf import unprintable
from worksheets.problems import InputError, Place, Problem, refusal
from worksheets.spec import Lesson, load_lesson
from worksheets.spec.sources import Source, find_source
from worksheets.spec.translation import lesson_languages

if TYPE_CHECKING:
    from worksheets.classes.roster import Roster

LessonLike = str | Path | Lesson
_RECORD = "class.json"


class Build(NamedTuple):
    """What a build wrote, how to copy the worksheet, and anything else to tell the teacher."""

    folder: Path
    files: tuple[Path, ...]
    copies: str
    notes: tuple[str, ...]


def _silent(done: int, total: int) -> None:
    pass


def load(lesson: LessonLike) -> Lesson:
    """Read and check a lesson."""
    return lesson if isinstance(lesson, Lesson) else load_lesson(find_source(lesson), unprintable)


def load_text(text: str, name: str = "lesson.yaml") -> Lesson:
    """Check a spec given as text. It can extend a bundled lesson, and can read no other file."""
    return load_lesson(Source(name, text.encode("utf-8", "replace")), unprintable)


def languages(lesson: LessonLike) -> list[str]:
    """The codes of the languages that a lesson has a translation for, starting with its own."""
    return lesson_languages(load(lesson))


def solve(lesson: LessonLike) -> dict[str, Any]:
    """Every distance, vote and tie, in the shape of `worksheets solve --json`.

    >>> solve("sp-cs-016")["new_points"][2]["votes"][0]
    {'k': 1, 'neighbors': ['D'], 'answer': 'spam', 'depends_on_tie': False}
    """
    loaded = load(lesson)
    solution = {"id": loaded.id, **loaded.written.solution()}
    return dict(json.loads(json.dumps(solution, default=json_number)))


def working(lesson: LessonLike) -> list[Working]:
    """For each new point: a heading, its distance table and its votes, in the key's words."""
    loaded = load(lesson)
    return plain_working(loaded, Press(loaded, "letter").voice())


def _roster(class_set: ClassSet) -> "Roster | None":
    from worksheets.classes.roster import read_roster

    if isinstance(class_set.roster, str | Path):
        return read_roster(Path(class_set.roster), class_set.name_column)
    return class_set.roster


def render(
    lesson: LessonLike,
    *,
    paper: Paper = "letter",
    class_set: ClassSet | None = None,
    edition: Edition = STANDARD,
    record: Path | None = None,
    progress: Progress = _silent,
) -> Pack:
    """The files of a build as bytes; nothing is written. `record` is the class's `class.json`."""
    with Press(load(lesson), paper, edition) as press:
        if class_set is None:
            return single_pack(press)
        from worksheets.class_packs import class_pack

        earlier = read_if_present(record) if record else None
        return class_pack(press, class_set, _roster(class_set), earlier, progress)


def check(
    lesson: LessonLike,
    *,
    paper: Paper = "letter",
    class_set: ClassSet | None = None,
    edition: Edition = STANDARD,
) -> list[Problem]:
    """Every problem that `build` would find, page fit included. Nothing is written."""
    try:
        render(lesson, paper=paper, class_set=class_set, edition=edition)
    except InputError as error:
        return error.problems
    return []


def _folder(lesson: Lesson, out: str | Path | None, *subfolders: str) -> Path:
    names = map(safe_name, filter(None, (lesson.id, *subfolders)))
    return Path("build", *names) if out is None else Path(out)


def _places(home: Path, out: str | Path | None, edition: Edition) -> tuple[Path, Path]:
    """A build's folder, and its class's record: an edition seats a class as the standard did."""
    folder = home / safe_name(name) if out is None and (name := edition.folder_name) else home
    return folder, (home if (home / _RECORD).is_file() else folder) / _RECORD


def _write(folder: Path, pack: Pack) -> Build:
    replace_files(folder, pack.files)
    return Build(folder, tuple(folder / name for name in pack.files), pack.copies, pack.notes)


def build(
    lesson: LessonLike,
    out: str | Path | None = None,
    *,
    paper: Paper = "letter",
    class_set: ClassSet | None = None,
    edition: Edition = STANDARD,
    progress: Progress = _silent,
) -> Build:
    """Write the worksheet, run-of-show and answer key into `out`, or else `build/<id>/`.

    A class set adds `marking.csv` and `class.json`, and by default goes to `build/<id>/<class>/`.
    An edition by default goes to a subfolder of its own.
    A failed build leaves the folder as it was.
    """
    loaded = load(lesson)
    home = _folder(loaded, out, class_set.class_name if class_set else "")
    folder, record = _places(home, out, edition)
    pack = render(
        loaded, paper=paper, class_set=class_set, edition=edition, record=record, progress=progress
    )
    return _write(folder, pack)


def build_sections(
    lesson: LessonLike,
    class_set: ClassSet,
    out: str | Path | None = None,
    *,
    paper: Paper = "letter",
    edition: Edition = STANDARD,
) -> list[Build]:
    """Build a class set for each section of the roster, each in a folder named for its section."""
    from worksheets.classes.roster import split_by_section

    loaded, roster = load(lesson), _roster(class_set)
    if roster is None or not any(student.section for student in roster.students):
        hint = "Give the class list a column headed Section, Period or Class."
        raise refusal(Place(class_set.class_name), "the class list has no sections", hint)
    parent, packs = _folder(loaded, out, class_set.class_name), {}
    for name, part in split_by_section(roster, safe_name).items():
        seed = f"{class_set.seed or class_set.class_name} {name}"
        wanted = replace(class_set, roster=part, name=f"{class_set.class_name} {name}", seed=seed)
        folder, record = _places(parent / name, out, edition)
        packs[folder] = render(
            loaded, paper=paper, class_set=wanted, edition=edition, record=record
        )
    return [_write(folder, pack) for folder, pack in packs.items()]


def reprint(
    lesson: LessonLike,
    code: str,
    out: str | Path | None = None,
    *,
    paper: Paper = "letter",
    edition: Edition = STANDARD,
) -> Build:
    """Write the worksheet and full key of the version with this code. No other file is needed."""
    from worksheets.class_packs import reprint_pack
    from worksheets.versions.codes import read_code

    loaded = load(lesson)
    with Press(loaded, paper, edition) as press:
        pack = reprint_pack(press, code)
    return _write(_folder(loaded, out, f"reprint-{read_code(code)}", edition.folder_name), pack)
