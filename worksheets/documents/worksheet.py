"""The student's sheet."""

from functools import partial

from worksheets.blocks import (
    Beside,
    Block,
    Heading,
    Lines,
    NameLine,
    Numbered,
    PageBreak,
    Panel,
    Paragraph,
    Sheet,
    Together,
    bold,
)
from worksheets.documents import common
from worksheets.documents.common import Copy
from worksheets.lesson import explain, figures
from worksheets.lesson.facts import Facts
from worksheets.lesson.placeholders import prose_blocks, say
from worksheets.spec import Lesson
from worksheets.spec.lesson import Entry, Section

_MOST_EXTRA_LINES = 2


def worksheet(lesson: Lesson, facts: Facts, stamp: str, copy: Copy | None = None) -> Sheet:
    """Each piece is built through `facts.once`, so a class set rebuilds only what differs."""
    version = facts.words("page.version", number=copy.number) if copy else ""
    name, code = (copy.name, copy.code) if copy else ("", "")
    name_caption, date_caption = facts.words("sheet.name"), facts.words("sheet.date")
    blocks: list[Block] = [
        NameLine(name_caption, name, date_caption, f"{version}\n{code}" if copy else ""),
        *facts.once("title", partial(_title, lesson, facts)),
        *facts.once("opening", partial(_opening, lesson, facts)),
        facts.once("examples", partial(_examples, lesson, facts)),
    ]
    for section in lesson.sections:
        blocks += facts.once(("part", section.letter), partial(_part_heading, facts, section))
        for place, entry in enumerate(section.entries):
            blocks.append(facts.once((section.letter, place), partial(_question, facts, entry)))
    furniture = facts.once(
        "furniture", partial(common.furniture, lesson, facts, "worksheet", stamp)
    )
    header = (f"{name_caption} {name or '_' * 40}", f"{version} · {code}" if copy else "")
    return Sheet(
        blocks, furniture._replace(header=header), facts.wording.language, bookmark=name or version
    )


def _title(lesson: Lesson, facts: Facts) -> list[Block]:
    subtitle = lesson.spec.subtitle
    heading = Heading(common.title(lesson, facts), 1, common.total_marks(facts, lesson.entries))
    return [
        heading,
        *([Paragraph(facts.voice.translate(subtitle), "subtitle")] if subtitle else []),
    ]


def _opening(lesson: Lesson, facts: Facts) -> list[Block]:
    opening = lesson.spec.opening
    blocks: list[Block] = []
    if opening:
        blocks = [Heading(say(facts, opening.heading)), *prose_blocks(facts, opening.text)]
    if rules := f"{explain.scaling_rule(facts)} {explain.rounding_rule(facts)}".strip():
        blocks.append(Paragraph(rules))
    example = f"{bold(facts.words('sheet.worked_example'))} {explain.worked_example(facts)}"
    return [Panel((*blocks, Paragraph(example), common.tie_rule(facts, "sheet.ties")))]


def _examples(lesson: Lesson, facts: Facts) -> Block:
    opening, version = lesson.spec.opening, facts.version
    custom = opening and opening.examples_heading
    heading = say(facts, custom) if custom else facts.words("sheet.examples")
    examples = [version.examples[row] for row in facts.voice.shown]
    shown: list[Block] = [*figures.rows_tables(facts, examples, facts.words("sheet.example"))]
    if "plot" in facts.setup.traits:
        shown.append(
            figures.scatter(facts, examples, version.points[: len(facts.setup.new_points)])
        )
    return Together((Heading(heading), Beside(tuple(shown))), "the table of examples")


def _part_heading(facts: Facts, section: Section) -> list[Block]:
    part = section.part
    title = facts.words("sheet.part_title", letter=section.letter, title=say(facts, part.title))
    heading = Heading(title, 2, common.total_marks(facts, section.entries))
    return [*[PageBreak()] * part.new_page, heading, *prose_blocks(facts, part.intro)]


def _question(facts: Facts, entry: Entry) -> Block:
    question = entry.question
    text, more = common.prompt(facts, entry)
    text = " ".join([text, *question.instructions(facts), *common.marks(facts, entry)])
    blanks, space = question.space(facts)
    number = f"{entry.number}." if entry.number else ""
    blocks: list[Block] = [Numbered(number, text, () if more else blanks), *more]
    if more and blanks:
        blocks.append(Numbered("", "", blanks))
    blocks += space
    if question.sample and question.lines:
        blocks.append(Lines(question.lines, _MOST_EXTRA_LINES))
    return Together(
        tuple(blocks), f"question {entry.number}" if entry.number else f"'{entry.name}'"
    )
