"""The lessons that the app offers: the teacher's own files, then the bundled ones."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from worksheets import api, explorer
from worksheets.catalog import Listed, list_lessons
from worksheets.problems import Place, UnknownNameError, refusal


class Offered(NamedTuple):
    """`source` is what the API loads. A request names a lesson by its id, never by this."""

    lesson: Listed
    source: str
    own: bool = False


class Library:
    def __init__(self, files: Sequence[Path]) -> None:
        bundled = [Offered(lesson, lesson.id) for lesson in list_lessons()]
        self.offered = [*map(_own, files), *bundled]
        taken = {*explorer.problems(), *(each.lesson.id.casefold() for each in bundled)}
        for each in self.offered[: len(files)]:
            if each.lesson.id.casefold() in taken:
                message = f"the app already has something with the id '{each.lesson.id}'"
                raise refusal(Place(each.source), message, "Give this lesson an id of its own.")
            taken.add(each.lesson.id.casefold())
        on_paper = [
            *(each.source for each in self.offered if each.own),
            *(lesson.id for lesson in list_lessons("paper")),
        ]
        found = (explorer.from_lesson(api.load(each)) for each in on_paper)
        #: The lessons that the explorer can show, as they were when the app started.
        self.datasets = {dataset.id: dataset for dataset in found if dataset}

    def find(self, name: str) -> Offered:
        by_id = {each.lesson.id.casefold(): each for each in self.offered}
        if name.casefold() not in by_id:
            raise UnknownNameError(Place(""), name[:60], "lesson", by_id)
        return by_id[name.casefold()]


def _own(file: Path) -> Offered:
    lesson = api.load(file)
    spec = lesson.spec
    listed = Listed(lesson.id, lesson.title, 0, spec.ages or "", spec.minutes, spec.teaches or "")
    return Offered(listed, str(file.absolute()), own=True)
