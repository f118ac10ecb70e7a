"""The sections of an answer key."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from worksheets.blocks import Beside, Block, Heading, Items, Numbered, Paragraph, Together, bold
from worksheets.documents import common
from worksheets.fields import Passage
from worksheets.lesson import explain, figures, maps
from worksheets.lesson.facts import Facts
from worksheets.lesson.placeholders import Names, prose_blocks
from worksheets.lesson.setup import AS_WRITTEN, Reading
from worksheets.lesson.steps import prepared_point
from worksheets.questions.distances import worked_table
from worksheets.spec import Lesson
from worksheets.spec.lesson import Entry


def _label(facts: Facts, entry: Entry) -> str:
    return (
        f"{entry.number}." if entry.number else facts.words("sheet.part", letter=entry.letter) + "."
    )


def closed_answers(facts: Facts, entries: Iterable[Entry]) -> list[Block]:
    blocks: list[Block] = []
    for entry in entries:
        question = entry.question
        text = " ".join([question.answer(facts), *common.marks(facts, entry)])
        blocks.append(
            Together((Numbered(_label(facts, entry), text), *question.answer_blocks(facts)))
        )
    return blocks


def shared_answers(lesson: Lesson, facts: Facts) -> list[Block]:
    """The written answers, and the closed ones that rest on no number that differs by version."""
    blocks: list[Block] = []
    for entry in lesson.entries:
        if entry.question.sample:
            blocks += written_answers(facts, [entry])
        elif entry.question.closed:
            before = facts.reads
            answer = closed_answers(facts, [entry])
            blocks += answer if facts.reads == before else []
    return blocks


def working(lesson: Lesson, facts: Facts) -> list[Block]:
    """Each new point's distance table and votes, then any question's own working."""
    setup = facts.setup
    notes = [
        facts.words("key.working_note") if setup.new_points else "",
        facts.words("key.shaded_note") if setup.ratings else "",
        explain.scaling_rule(facts),
        explain.rounding_rule(facts),
    ]
    notes += [facts.words("key.nearest_only")] * ("many_examples" in setup.traits)
    note = " ".join(filter(None, notes))
    blocks: list[Block] = [Paragraph(note, introduces=True)] if note else []
    for point in setup.new_points:
        heading = facts.words("key.new_point", point=point.id, at=facts.at(facts.row(point.id).at))
        shown: list[Block] = [Heading(heading, 3), *map(Paragraph, prepared_point(facts, point.id))]
        votes = tuple(explain.vote_working(facts, Reading(point.id, k)) for k in setup.ks)
        blocks += [Together((*shown, worked_table(facts, point.id))), Items(votes)]
    if "regions" in setup.traits and not facts.voice.class_set and setup.new_points:
        asked = [each for each in lesson.readings if each.variation == AS_WRITTEN]
        readings = (
            max((r for r in asked if r.point == name), default=Reading(name, max(setup.ks)))
            for name, _, _ in setup.new_points
        )
        size: Literal["small", "medium"] = "small" if len(setup.new_points) > 2 else "medium"
        plots = tuple(replace(figures.neighborhood(facts, each), size=size) for each in readings)
        blocks.append(Together((Paragraph(facts.words("key.pictures")), Beside(plots))))
    for entry in lesson.entries:
        if own := entry.question.working(facts):
            label = _label(facts, entry).rstrip(".")
            heading = facts.words("key.for_question", label=label) if entry.number else label
            blocks.append(Together((Heading(heading, 3), *own)))
    return [*blocks, common.tie_rule(facts, "show.tie_rule")]


def _sample(
    facts: Facts, sample: list[Passage], accept: list[Passage], names: Names
) -> list[Block]:
    blocks = [
        *common.led_by(facts.words("key.sample"), prose_blocks(facts, sample, names)),
        *common.led_by(facts.words("key.accept"), prose_blocks(facts, accept, names)),
    ]
    return [
        replace(each, style="answer")
        if isinstance(each, Paragraph) and each.style == "body"
        else each
        for each in blocks
    ]


def written_answers(facts: Facts, entries: Iterable[Entry]) -> list[Block]:
    """Sample answers. Under a stand-in, a closed part that varies is left to the marking grid."""
    blocks: list[Block] = []
    for entry in (entry for entry in entries if entry.question.sample):
        question = entry.question
        text = " ".join([common.shared_prompt(facts, entry), *common.marks(facts, entry)])
        shown: list[Block] = [Numbered(_label(facts, entry), text)]
        if question.closed:
            before = facts.reads
            closed = [Paragraph(question.answer(facts), "answer"), *question.answer_blocks(facts)]
            varies = facts.stand_in and facts.reads > before
            shown += [Paragraph(facts.words("key.see_grid"), "answer")] if varies else closed
        shown += _sample(facts, question.sample, question.accept, question.names())
        blocks.append(Together(tuple(shown)))
    return blocks


def extra_answers(lesson: Lesson, facts: Facts) -> list[Block]:
    spec, traits = lesson.spec, facts.voice.traits
    early = [task for task in spec.early_finishers.values() if task.applies(traits)]
    tasks = [(facts.words("key.early_finisher", number=n), task) for n, task in enumerate(early, 1)]
    if spec.challenge and spec.challenge.applies(traits):
        tasks.append((facts.words("key.challenge"), spec.challenge))
    blocks: list[Block] = []
    for lead, task in tasks:
        text, rest = common.first_and_rest(facts, task.text, {})
        asked = Numbered("", f"{bold(lead)} {text}")
        blocks.append(Together((asked, *rest, *_sample(facts, task.sample, task.accept, {}))))
    return blocks


def needs_map(lesson: Lesson, facts: Facts) -> bool:
    tasks = filter(None, (lesson.spec.challenge, *lesson.spec.early_finishers.values()))
    return "map" in facts.setup.traits and any(
        task.map and task.applies(facts.voice.traits) for task in tasks
    )


def answer_map(lesson: Lesson, facts: Facts) -> list[Block]:
    if not needs_map(lesson, facts):
        return []
    how = Paragraph(maps.how_to_read(facts, "large"))
    return [Together((how, *maps.answer_maps(facts, [facts.version], "large")))]


def headed(facts: Facts, key: str, blocks: list[Block]) -> list[Block]:
    """A section, or nothing if it would be empty."""
    return [Heading(facts.words(key)), *blocks] if blocks else []
