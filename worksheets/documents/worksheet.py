"""The student's sheet."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from worksheets.blocks import (
    Beside,
    Block,
    Furniture,
    Heading,
    Lines,
    NameLine,
    Numbered,
    PageBreak,
    Panel,
    Paragraph,
    Shared,
    Sheet,
    Together,
    bold,
)
from worksheets.documents import common
from worksheets.documents.common import Copy
from worksheets.lesson import explain, figures
from worksheets.lesson.facts import Facts
from worksheets.lesson.placeholders import prose_blocks, say
from worksheets.lesson.setup import Point
from worksheets.options import Edition
from worksheets.problems import Place, refusal
from worksheets.spec import Lesson
from worksheets.spec.lesson import Entry, Section
from worksheets.spec.model import MOST_PAGES

_MOST_EXTRA_LINES = 2
#: Builds some of a sheet's blocks for any version.
_Piece = Callable[[Facts], list[Block]]


def worksheet(
    lesson: Lesson, facts: Facts, stamp: str, edition: Edition, copy: Copy | None = None
) -> Sheet:
    version = facts.words("page.version", number=copy.number) if copy else ""
    name, code = (copy.name, copy.code) if copy else ("", "")
    name_caption, date_caption = facts.words("sheet.name"), facts.words("sheet.date")
    name_line = NameLine(name_caption, name, date_caption, f"{version}\n{code}" if copy else "")
    footer, page_number, _, blank_page, _ = facts.once(
        ("furniture", edition.large_print),
        lambda: common.furniture(lesson, facts, "worksheet", stamp, edition.large_print),
    )
    header = (f"{name_caption} {name}", f"{version} · {code}" if copy else "")
    return Sheet(
        [name_line, *_body(lesson, facts, edition.tier == "challenge")],
        Furniture(footer, page_number, header, blank_page, name_line=not name),
        facts.wording.language,
        "large-print" if edition.large_print else "standard",
        name or version,
        _page_limit(lesson, edition),
    )


def _body(lesson: Lesson, facts: Facts, challenge: bool) -> list[Block | Shared]:
    """A class's first sheet shows which pieces read its numbers. The others rebuild only those."""
    memory, key = facts.voice.memory, ("worksheet", challenge)
    blocks: list[Block | Shared] = []
    if key in memory:
        for step in memory[key]:
            blocks += [step] if isinstance(step, Shared) else step(facts)
        return blocks
    steps: list[Shared | _Piece] = []
    for piece in _pieces(lesson, facts, challenge):
        before = facts.reads
        built = piece(facts)
        if facts.reads > before:
            steps.append(piece)
            blocks += built
        elif steps and isinstance(steps[-1], Shared):
            steps[-1].blocks += tuple(built)
        else:
            steps.append(shared := Shared(tuple(built)))
            blocks.append(shared)
    memory[key] = steps
    return blocks


def _pieces(lesson: Lesson, facts: Facts, challenge: bool) -> Iterator[_Piece]:
    for piece in (_title, _opening, _examples_heading, _examples):
        yield partial(piece, lesson)
    for section in _sections(lesson, facts):
        yield partial(_part_heading, section)
        yield from (partial(_question, entry) for entry in section.entries)
    if challenge:
        yield partial(_challenge, lesson)


def _page_limit(lesson: Lesson, edition: Edition) -> int:
    """An author's page count is for the standard sheet. Other editions take what they need."""
    return MOST_PAGES if edition.large_print or edition.tier else lesson.spec.pages or MOST_PAGES


def _sections(lesson: Lesson, facts: Facts) -> list[Section]:
    if not facts.voice.support:
        return list(lesson.sections)
    kept = facts.outline.on_support_sheet
    trimmed = (
        section._replace(entries=tuple(entry for entry in section.entries if entry.name in kept))
        for section in lesson.sections
    )
    return [section for section in trimmed if section.entries]


def _challenge(lesson: Lesson, facts: Facts) -> list[Block]:
    task = lesson.spec.challenge
    if not task or not task.applies(facts.voice.traits):
        place = Place(lesson.sources[0].name)
        raise refusal(place, "this lesson has no challenge", "Add `challenge:` to its spec.")
    heading = Heading(facts.words("sheet.challenge"))
    blocks = (heading, *prose_blocks(facts, task.text), Lines(6, extra=12))
    return [Together(blocks, "the challenge")]


def _title(lesson: Lesson, facts: Facts) -> list[Block]:
    subtitle = lesson.spec.subtitle
    entries = [entry for section in _sections(lesson, facts) for entry in section.entries]
    heading = Heading(common.title(lesson, facts), 1, common.total_marks(facts, entries))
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


def _examples_heading(lesson: Lesson, facts: Facts) -> list[Block]:
    opening = lesson.spec.opening
    custom = opening and opening.examples_heading
    heading = (
        say(facts, custom)
        if custom
        else facts.words("ratings.heading" if facts.setup.ratings else "sheet.examples")
    )
    return [Together((Heading(heading),), "the table of examples")]


def _examples(lesson: Lesson, facts: Facts) -> list[Block]:
    version = facts.version
    examples = [version.examples[row] for row in facts.voice.shown]
    shown: list[Block] = [*figures.rows_tables(facts, examples, facts.words("sheet.example"))]
    if "plot" in facts.setup.traits:
        drawn: tuple[Sequence[Point], ...] = (examples, version.points)
        if left_off := facts.outline.to_plot:
            drawn = tuple([row for row in rows if row.id not in left_off] for rows in drawn)
        shown.append(figures.scatter(facts, *drawn))
    return [Beside(tuple(shown))]


def _part_heading(section: Section, facts: Facts) -> list[Block]:
    part = section.part
    title = facts.words("sheet.part_title", letter=section.letter, title=say(facts, part.title))
    heading = Heading(title, 2, common.total_marks(facts, section.entries))
    return [*[PageBreak()] * part.new_page, heading, *prose_blocks(facts, part.intro)]


def _question(entry: Entry, facts: Facts) -> list[Block]:
    question = entry.question
    text, more = common.prompt(facts, entry)
    text = " ".join(
        [*question.lead(facts), text, *question.instructions(facts), *common.marks(facts, entry)]
    )
    blanks, space, closing = question.space(facts)
    number = f"{entry.number}." if entry.number else ""
    blocks: list[Block] = [Numbered(number, text, () if more else blanks), *more]
    if more and blanks:
        blocks.append(Numbered("", "", blanks))
    blocks += [*space, *[Numbered("", "", closing)] * bool(closing)]
    if question.sample and question.lines:
        blocks.append(Lines(question.lines, _MOST_EXTRA_LINES))
    name = f"question {entry.number}" if entry.number else f"'{entry.name}'"
    return [Together(tuple(blocks), name)]
