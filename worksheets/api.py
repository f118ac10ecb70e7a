"""The functions behind every interface. They are also available as `worksheets.<name>`.

`lesson` is always a bundled id in any letter case, the path of a YAML file, or a loaded lesson.
Anything wrong with the input or the files raises `InputError`.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from worksheets.documents.plain_working import Working, plain_working
from worksheets.fields import Mapping
from worksheets.lesson.version import json_number
from worksheets.options import STANDARD, ClassSet, Edition, Paper, Progress
from worksheets.output import file_errors, locked, read_if_present, replace_files, safe_name
from worksheets.packs import Pack, Press, single_pack
from worksheets.pdf import unprintable
from worksheets.problems import InputError, Place, Problem, Problems, refusal
from worksheets.spec import Lesson
from worksheets.spec.load import Unprintable, load_spec, read_lesson
from worksheets.spec.sources import Source, find_source
from worksheets.spec.translation import lesson_languages
from worksheets.wording import WRITTEN_IN

if TYPE_CHECKING:
    from worksheets.classes.roster import Roster
    from worksheets.project import Project

LessonLike: TypeAlias = "str | Path | Lesson | Project"
_RECORD = "class.json"


class Build(NamedTuple):
    """What a build wrote, how to copy the worksheet, and anything else to tell the teacher."""

    folder: Path
    files: tuple[Path, ...]
    copies: str
    notes: tuple[str, ...]


def _silent(done: int, total: int) -> None:
    pass


def load(lesson: LessonLike) -> "Lesson | Project":
    """Read and check a paper lesson, or a project (`kind: project`)."""
    return load_source(find_source(lesson)) if isinstance(lesson, str | Path) else lesson


def load_text(text: str, name: str = "lesson.yaml") -> "Lesson | Project":
    """Check a spec given as text. It can use bundled lessons and data, and no other file."""
    return load_source(Source(name, text.encode("utf-8", "replace")))


def load_source(source: Source) -> "Lesson | Project":
    return load_spec(source, unprintable, _read)


def _read(
    tree: Mapping, sources: list[Source], unprintable: Unprintable, problems: Problems
) -> "Lesson | Project":
    if "kind" not in tree:
        return read_lesson(tree, sources, unprintable, problems)
    from worksheets.project.load import read_project

    return read_project(tree, sources, unprintable, problems)


def load_paper(lesson: LessonLike) -> Lesson:
    """Read and check a lesson that must be a paper one."""
    return _on_paper(load(lesson), "numbers to work by hand")


def _on_paper(loaded: "Lesson | Project", wanted: str) -> Lesson:
    if isinstance(loaded, Lesson):
        return loaded
    hint = "A project has one handout, in English, for the whole class. Build it as it is."
    raise refusal(Place(loaded.id), f"this is a project, which has no {wanted}", hint)


def languages(lesson: LessonLike) -> list[str]:
    """The codes of the languages that a lesson has a translation for, starting with its own."""
    loaded = load(lesson)
    return lesson_languages(loaded) if isinstance(loaded, Lesson) else [WRITTEN_IN]


def solve(lesson: LessonLike) -> dict[str, Any]:
    """Every distance, vote and tie, in the shape of `worksheets solve --json`.

    >>> solve("sp-cs-016")["new_points"][2]["votes"][0]
    {'k': 1, 'neighbors': ['D'], 'answer': 'spam', 'depends_on_tie': False}
    """
    loaded = load(lesson)
    if not isinstance(loaded, Lesson):
        from worksheets.project.solution import project_solution

        return project_solution(loaded)
    solution = {"id": loaded.id, **loaded.written.solution()}
    return dict(json.loads(json.dumps(solution, default=json_number)))


def working(lesson: LessonLike) -> list[Working]:
    """For each new point: a heading, its distance table and its votes, in the key's words."""
    loaded = load(lesson)
    if not isinstance(loaded, Lesson):
        from worksheets.project.solution import project_working

        return project_working(loaded)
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
    loaded = load(lesson)
    if not isinstance(loaded, Lesson) and class_set is None and edition == STANDARD:
        from worksheets.project.pack import project_pack

        return project_pack(loaded, paper)
    loaded = _on_paper(loaded, "class sets" if class_set else "other editions")
    with Press(loaded, paper, edition) as press:
        if class_set is None:
            pack = single_pack(press)
        else:
            from worksheets.class_packs import class_pack

            pack = class_pack(press, class_set, _roster(class_set), record, progress)
    return pack._replace(notes=(*loaded.notes, *pack.notes))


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


def _folder(lesson: "Lesson | Project", out: str | Path | None, *subfolders: str) -> Path:
    names = map(safe_name, filter(None, (lesson.id, *subfolders)))
    return Path("build", *names) if out is None else Path(out)


def _edition_folder(home: Path, out: str | Path | None, edition: Edition) -> Path:
    return home / safe_name(name) if out is None and (name := edition.folder_name) else home


def _write(folder: Path, pack: Pack, home: Path | None = None) -> Build:
    """`home` holds the class's one record, which all of its editions read and keep up."""
    if _RECORD not in pack.files and read_if_present(folder / _RECORD):
        message = "this folder holds a class set, whose other files would no longer match"
        raise refusal(Place(str(folder)), message, "Give another --out.")
    if home and home != folder and _RECORD in pack.files:
        replace_files(home, {n: data for n, data in pack.files.items() if n.endswith(".json")})
    replace_files(folder, pack.files)
    return Build(folder, tuple(folder / name for name in pack.files), pack.copies, pack.notes)


def _spare_sources(sources: Sequence[Source], targets: list[Path]) -> None:
    with file_errors(targets[0].parent, "write the files here"):
        for target in filter(Path.exists, targets):
            if any(source.path and source.path.samefile(target) for source in sources):
                message = "the build would replace this file, which the lesson reads"
                raise refusal(Place(str(target)), message, "Give another --out.")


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
    A project adds its notebook, script and tables.
    An edition by default goes to a subfolder of its own.
    A failed build leaves the folder as it was.
    """
    loaded = load(lesson)
    home = _folder(loaded, out, class_set.class_name if class_set else "")
    with locked(home):
        folder = _edition_folder(home, out, edition)
        pack = render(
            loaded,
            paper=paper,
            class_set=class_set,
            edition=edition,
            record=home / _RECORD,
            progress=progress,
        )
        _spare_sources(loaded.sources, [folder / name for name in pack.files])
        return _write(folder, pack, home)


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

    loaded, roster = _on_paper(load(lesson), "class sets"), _roster(class_set)
    if roster is None or not any(student.section for student in roster.students):
        hint = "Give the class list a column headed Section, Period or Class."
        raise refusal(Place(class_set.class_name), "the class list has no sections", hint)
    parent, packs = _folder(loaded, out, class_set.class_name), {}
    with locked(parent):
        for name, part in split_by_section(roster, safe_name).items():
            seed = f"{class_set.seed or class_set.class_name} {name}"
            wanted = replace(
                class_set, roster=part, name=f"{class_set.class_name} {name}", seed=seed
            )
            record = parent / name / _RECORD
            packs[parent / name] = render(
                loaded, paper=paper, class_set=wanted, edition=edition, record=record
            )
        return [_write(_edition_folder(h, out, edition), pack, h) for h, pack in packs.items()]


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

    loaded = _on_paper(load(lesson), "versions to reprint")
    with Press(loaded, paper, edition) as press:
        pack = reprint_pack(press, code)
    return _write(_folder(loaded, out, f"reprint-{read_code(code)}", edition.folder_name), pack)
