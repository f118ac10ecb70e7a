"""The key's working as plain text, for a console."""

from typing import NamedTuple

from knn_core import UndefinedError
from worksheets.blocks import Table, plain
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts, Voice, capitalized
from worksheets.lesson.ratings import prediction_working, who_and_what
from worksheets.lesson.setup import Reading
from worksheets.lesson.version import wishes
from worksheets.questions.distances import worked_table
from worksheets.questions.recommend import ratings_table
from worksheets.spec import Lesson


class Working(NamedTuple):
    heading: str
    table: list[list[str]]  # a row of headings, then a row for each example
    votes: list[str]


def plain_working(lesson: Lesson, voice: Voice) -> list[Working]:
    facts, found = Facts(voice, lesson.written), []
    for point in lesson.setup.points:
        heading = facts.words("key.new_point", point=point.id, at=facts.at(point.at))
        votes = [explain.vote_working(facts, Reading(point.id, k)) for k in lesson.setup.ks]
        found.append(_plain(heading, worked_table(facts, point.id, every_example=True), votes))
    for wish in wishes(lesson.setup) if lesson.setup.ratings else ():
        heading = facts.words(
            f"ratings.heading_{wish.by}", None, k=wish.k, **who_and_what(facts, wish)
        )
        try:
            found.append(
                _plain(
                    heading,
                    ratings_table(facts, wish, filled=True),
                    [prediction_working(facts, wish)],
                )
            )
        except UndefinedError as error:
            found.append(Working(heading, [], [f"{capitalized(str(error))}."]))
    return found


def _plain(heading: str, table: Table, votes: list[str]) -> Working:
    assert table.narrower
    rows = [list(map(plain, row)) for row in (table.narrower.head, *table.narrower.rows)]
    return Working(plain(heading), rows, list(map(plain, votes)))
