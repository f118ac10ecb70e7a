"""A first spec for an author: the commented starter, a copy of a lesson, or one for a table."""

import re
from os.path import relpath
from pathlib import Path

import yaml

from worksheets import api, schema
from worksheets.from_table import starter_from_table
from worksheets.output import file_errors
from worksheets.problems import InputError, Place, refusal
from worksheets.resources import TEMPLATES
from worksheets.spec.sources import find_source

_SCHEMA_COMMENT = "# yaml-language-server: $schema="
_SUFFIXES = (".yaml", ".yml")
_VARIANT = """\
# Everything comes from the lesson named in `extends`. Add only the keys that should differ:
# mappings merge by key, lists are replaced whole, and `drop` removes a part or a question.
format: 1
id: variant
{extends}"""


def starter_text() -> str:
    return (TEMPLATES / "lessons" / "starter.yaml").read_text(encoding="utf-8")


def copy_of(lesson: str | Path, folder: Path | None = None) -> str:
    """A spec to edit that gives the same lesson, from `folder` or from no folder at all.

    It is the lesson's own text, unless that reads other files: then it extends the lesson.
    """
    source, loaded = find_source(lesson), api.load(lesson)
    text = yaml.reader.Reader(source.data).buffer[:-1].removeprefix("\ufeff").replace("\r\n", "\n")
    try:
        api.load_text(text)
    except InputError:
        name = loaded.id
        if source.name == str(Path(lesson)):
            name = _path_from(folder, Path(lesson))
        return _VARIANT.format(extends=_line("extends", name))
    return re.sub(f"^{re.escape(_SCHEMA_COMMENT)}.*\n", "", text)


def _path_from(folder: Path | None, spec: Path) -> str:
    if not folder or not spec.resolve().is_relative_to(folder.resolve()):
        message = "this lesson reads other files, which a copy elsewhere could not reach"
        raise refusal(Place(str(spec)), message, "Keep the new spec in the same folder.")
    return Path(relpath(spec.resolve(), folder.resolve())).as_posix()


def _line(key: str, value: str) -> str:
    return yaml.safe_dump({key: value}, allow_unicode=True, width=10_000)


def _with_id(text: str, name: str) -> str:
    """The spec with another id, and every comment where it was."""
    (root,) = yaml.compose_all(text, yaml.BaseLoader)
    value = next(value for key, value in root.value if key.value.casefold() == "id")
    written = _line("id", name).removeprefix("id: ").rstrip()
    return text[: value.start_mark.index] + written + text[value.end_mark.index :]


def new_spec(
    file: Path, lesson: str | None = None, table: Path | None = None, project: bool = False
) -> list[str]:
    """Write a spec named after `file`, and the schema beside it. Returns notes for the author.

    Raises:
        InputError: If `file` exists. Nothing is ever replaced.
    """
    if file.suffix.casefold() not in _SUFFIXES:
        hint = f"Try {file.stem or 'my-lesson'}.yaml."
        raise refusal(Place(str(file)), "a spec's file name ends in .yaml", hint)
    if file.exists():
        raise refusal(Place(str(file)), "this file already exists", "Choose another name.")
    notes: list[str] = []
    if table:
        text, notes = starter_from_table(table, file, project)
    else:
        text = _with_id(copy_of(lesson, file.parent) if lesson else starter_text(), file.stem)
    text = f"{_SCHEMA_COMMENT}{schema.FILE_NAME}\n{text}"
    with file_errors(file, "write this file"):
        file.parent.mkdir(parents=True, exist_ok=True)
        for path, content in ((file, text), (file.parent / schema.FILE_NAME, schema.schema_text())):
            if not path.exists():
                with path.open("x", encoding="utf-8") as opened:
                    opened.write(content)
    return notes
