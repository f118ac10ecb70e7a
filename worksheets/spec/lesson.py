"""A lesson that has passed every check."""

from dataclasses import dataclass
from typing import NamedTuple

from worksheets.intent import Claim
from worksheets.lesson.facts import Outline
from worksheets.lesson.setup import Reading, Setup
from worksheets.lesson.version import Version
from worksheets.problems import Place
from worksheets.questions import Question
from worksheets.spec.model import LessonSpec, Part, Step
from worksheets.spec.ranges import CellRanges
from worksheets.spec.sources import Source


class Entry(NamedTuple):
    """A question in its place on the sheet. `number` is empty if it has none."""

    name: str
    number: str
    letter: str  # of its part
    question: Question


class Section(NamedTuple):
    letter: str
    part: Part
    entries: tuple[Entry, ...]


class Period(NamedTuple):
    """A step of the schedule, with its minutes from the start of the lesson."""

    start: int
    end: int
    step: Step


@dataclass(frozen=True, eq=False)
class Lesson:
    spec: LessonSpec
    setup: Setup
    outline: Outline
    written: Version
    sections: tuple[Section, ...]
    schedule: tuple[Period, ...]
    claims: tuple[Claim, ...]
    ranges: CellRanges
    sources: tuple[Source, ...]
    pages_place: Place
    digest: str  # of everything in the spec, for the stamp on the pages
    notes: tuple[str, ...] = ()  # for the teacher, on how a table was read

    @property
    def id(self) -> str:
        return str(self.spec.id)

    @property
    def title(self) -> str:
        return str(self.spec.title)

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    @property
    def readings(self) -> list[Reading]:
        """Every vote that some question asks for."""
        return [each for entry in self.entries for each in entry.question.readings(self.setup)]
