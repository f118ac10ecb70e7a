"""The answer key for a class set."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from worksheets.blocks import Beside, Block, Heading, PageBreak, Paragraph, Sheet, bold
from worksheets.documents import answers, common
from worksheets.documents.answers import headed
from worksheets.documents.common import Copy
from worksheets.documents.editions import Editions
from worksheets.documents.marking import Marking
from worksheets.lesson import maps
from worksheets.lesson.facts import Facts
from worksheets.spec import Lesson


def class_key(
    lesson: Lesson,
    facts: Facts,
    stamp: str,
    editions: Editions,
    copies: Sequence[Copy],
    full_keys: bool,
) -> tuple[Sheet, Marking]:
    """`facts` is any one version's. What it says differently from another goes into the grid."""
    notes: list[Callable[[Facts], str]] = []

    def see_note(value: Callable[[Facts], str]) -> str:
        notes.append(value)
        return facts.words("grid.see_note", number=len(notes))

    shared = common.for_the_class(copies, see_note)
    alike, extras = answers.shared_answers(lesson, shared), answers.extra_answers(lesson, shared)
    marking = Marking(lesson, facts, copies, notes)
    versions = list({copy.number: copy for copy in sorted(copies, key=lambda c: c.number)}.values())
    blocks: list[Block] = [
        *common.teacher_title(lesson, facts, "key", common.total_marks(facts, lesson.entries)),
        Heading(facts.words("key.grid")),
        Paragraph(marking.how_to_read(), introduces=True),
        marking.grid(),
        *editions.marking_notes(lesson, facts),
        common.tie_rule(facts, "show.tie_rule"),
        *headed(facts, "key.shared", alike),
        *headed(facts, "key.extras", extras),
    ]
    if full_keys:
        for copy in versions:
            blocks += _full_key(lesson, copy)
    elif facts.voice.examples_vary:
        blocks += _figures(lesson, facts, versions)
        if answers.needs_map(lesson, facts):
            blocks += _small_maps(facts, versions)
    if not facts.voice.examples_vary:
        blocks += headed(facts, "key.map", answers.answer_map(lesson, facts))
    furniture = common.furniture(lesson, facts, "key", stamp)
    return Sheet(blocks, furniture, facts.wording.language), marking


def _full_key(lesson: Lesson, copy: Copy) -> list[Block]:
    facts, closed = copy.teacher, [entry for entry in lesson.entries if entry.question.closed]
    return [
        PageBreak(),
        Heading(facts.words("key.version", number=copy.number, code=copy.code)),
        *answers.closed_answers(facts, closed),
        *answers.working(lesson, facts),
        *(answers.answer_map(lesson, facts) if facts.voice.examples_vary else ()),
    ]


def _version_name(facts: Facts, copy: Copy) -> str:
    return bold(facts.words("page.version", number=copy.number))


def _small_maps(facts: Facts, versions: Sequence[Copy]) -> list[Block]:
    drawn = maps.answer_maps(facts, [copy.teacher.version for copy in versions], "small")
    captioned = tuple(
        replace(figure, caption=_version_name(facts, copy))
        for copy, figure in zip(versions, drawn, strict=True)
    )
    how = Paragraph(maps.how_to_read(facts, "small"), introduces=True)
    return [Heading(facts.words("key.maps")), how, Beside(captioned)]


def _figures(lesson: Lesson, facts: Facts, versions: Sequence[Copy]) -> list[Block]:
    """For each question that is answered by drawing, every version's picture."""
    blocks: list[Block] = []
    for _, number, letter, question in lesson.entries:
        plots = tuple(
            replace(plot, caption=f"{_version_name(facts, copy)} · {plot.caption}")
            for copy in versions
            for plot in question.marking_figures(copy.teacher)
        )
        if plots:
            heading = Heading(facts.words("key.figures", label=number or letter))
            blocks += [heading, Paragraph(question.answer(facts), introduces=True), Beside(plots)]
    return blocks
