"""The key's working as plain text, for a console."""

from typing import NamedTuple

from worksheets.blocks import plain
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts, Voice
from worksheets.lesson.setup import Reading
from worksheets.questions.distances import worked_table
from worksheets.spec import Lesson


class Working(NamedTuple):
    heading: str
    table: list[list[str]]  # a row of headings, then a row for each example
    votes: list[str]


def plain_working(lesson: Lesson, voice: Voice) -> list[Working]:
    facts, found = Facts(voice, lesson.written), []
    for point in lesson.setup.points:
        table = worked_table(facts, point.id, every_example=True).narrower
        assert table
        heading = facts.words("key.new_point", point=point.id, at=facts.at(point.at))
        rows = [list(map(plain, row)) for row in (table.head, *table.rows)]
        votes = [plain(explain.vote_working(facts, Reading(point.id, k))) for k in lesson.setup.ks]
        found.append(Working(plain(heading), rows, votes))
    return found
