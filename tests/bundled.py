"""Every bundled lesson in every edition, each built once for all the tests."""

from functools import cache

import worksheets
from worksheets import ClassSet, Edition

EVERY_LESSON = [lesson.id for lesson in worksheets.list_lessons()]
PAPER_LESSONS = [lesson.id for lesson in worksheets.list_lessons(kind="paper")]
load = cache(worksheets.load)


def editions(lesson):
    """Each edition alone, and all of them at once."""
    if lesson not in PAPER_LESSONS:
        return [Edition()]
    first, *others = worksheets.languages(load(lesson))
    return [
        Edition(),
        Edition(large_print=True),
        Edition(tier="support"),
        Edition(tier="challenge"),
        *(Edition(language=code) for code in others),
        Edition(large_print=True, tier="challenge", language=(others or [first])[-1]),
    ]


@cache
def files(lesson, paper, versions, edition):
    class_set = ClassSet(versions) if versions else None
    return worksheets.render(load(lesson), paper=paper, class_set=class_set, edition=edition).files


def pdfs(pack):
    return {name: data for name, data in pack.items() if name.endswith(".pdf")}
