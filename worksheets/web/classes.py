"""The classes that the app remembers: for each, its list and a record for every lesson."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from worksheets.classes.names import clean
from worksheets.classes.record import FILE_NAME
from worksheets.classes.roster import MAX_NAME_LENGTH, MAX_STUDENTS, Roster, Student
from worksheets.output import file_errors, replace_files, safe_name

_LIST = "students.json"
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(clean)]


class _Choices(BaseModel, extra="forbid"):
    """The fields of an edition that a class list set for one student."""

    large_print: bool = False
    tier: Literal["support", "challenge"] | None = None
    language: Name = "en"


class Member(BaseModel):
    """A `Student`, as the page holds one."""

    name: Annotated[Name, Field(min_length=1)]
    id: str | None = None
    section: str | None = None
    edition: _Choices = _Choices()

    @classmethod
    def of(cls, student: Student) -> "Member":
        return cls.model_validate({**student._asdict(), "edition": dict(student.edition)})

    def student(self) -> Student:
        choices = tuple(self.edition.model_dump(exclude_unset=True).items())
        return Student(self.name, self.id, self.section, choices)


Members = Annotated[list[Member], Field(max_length=MAX_STUDENTS)]


def roster_of(members: Sequence[Member]) -> Roster:
    return Roster(tuple(member.student() for member in members), ())


class SavedClass(BaseModel):
    """`versions` is how many the class shares, or None for one each."""

    name: str
    versions: int | None
    students: Members


def _folder_name(name: str) -> str:
    """One name for all spellings that draw the same numbers, and another for any other."""
    key = clean(name).casefold()
    return f"{safe_name(key)}-{sha256(key.encode()).hexdigest()[:8]}"


class Classes:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def record(self, name: str, lesson: str) -> Path:
        return self.folder / _folder_name(name) / _folder_name(lesson) / FILE_NAME

    def keep(self, saved: SavedClass, lesson: str, records: dict[str, bytes]) -> None:
        record = self.record(saved.name, lesson)
        replace_files(record.parent, records)
        listed = saved.model_dump_json(indent=1, exclude_unset=True)
        replace_files(record.parent.parent, {_LIST: listed.encode()})

    def saved(self) -> list[SavedClass]:
        found = []
        for path in self.folder.glob(f"*/{_LIST}"):
            # A list that is lost can be pasted again: the records still seat everyone.
            with suppress(OSError, ValidationError):
                found.append(SavedClass.model_validate_json(path.read_bytes()))
        return sorted(found, key=lambda saved: saved.name.casefold())

    def forget(self, name: str) -> None:
        folder = self.folder / _folder_name(name)
        with file_errors(folder, "remove this class"), suppress(FileNotFoundError):
            shutil.rmtree(folder)
