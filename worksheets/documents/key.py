"""The answer key for one sheet."""

from worksheets.blocks import Block, Sheet
from worksheets.documents import answers, common
from worksheets.documents.answers import headed
from worksheets.documents.common import Copy
from worksheets.documents.editions import Editions
from worksheets.lesson.facts import Facts
from worksheets.spec import Lesson


def answer_key(
    lesson: Lesson, facts: Facts, stamp: str, editions: Editions, copy: Copy | None = None
) -> Sheet:
    aside = common.total_marks(facts, lesson.entries)
    if copy:
        aside = facts.words("key.version", number=copy.number, code=copy.code)
    aloud = [
        entry for entry in lesson.entries if entry.question.closed and not entry.question.sample
    ]
    blocks: list[Block] = [
        *common.teacher_title(lesson, facts, "key", aside),
        *editions.marking_notes(lesson, facts),
        *headed(
            facts, "key.answers" if copy else "key.read_aloud", answers.closed_answers(facts, aloud)
        ),
        *headed(facts, "key.working", answers.working(lesson, facts)),
        *headed(facts, "key.written", answers.written_answers(facts, lesson.entries)),
        *headed(facts, "key.extras", answers.extra_answers(lesson, facts)),
        *headed(facts, "key.map", answers.answer_map(lesson, facts)),
    ]
    return Sheet(blocks, common.furniture(lesson, facts, "key", stamp), facts.wording.language)
