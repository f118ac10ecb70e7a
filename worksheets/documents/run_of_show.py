"""The teacher's plan for the lesson."""

from collections.abc import Sequence

from worksheets.blocks import Block, Heading, Items, Lines, Panel, Paragraph, Sheet, Table, Together
from worksheets.documents import common
from worksheets.documents.answers import headed
from worksheets.documents.editions import Editions
from worksheets.fields import Passage
from worksheets.lesson.facts import Facts
from worksheets.lesson.placeholders import prose_blocks, say, sentences
from worksheets.spec import Lesson


def run_of_show(
    lesson: Lesson,
    facts: Facts,
    stamp: str,
    copies: str,
    editions: Editions,
    class_notes: Sequence[str] = (),
) -> Sheet:
    """`copies` says how to copy the worksheet; `class_notes` are what a class set changes."""
    teacher = lesson.spec.teacher
    blocks: list[Block] = [
        *common.teacher_title(lesson, facts, "run_of_show"),
        *headed(facts, "show.glance", [_at_a_glance(lesson, facts, copies)]),
        *_framed(facts, "class.heading", [Items(tuple(class_notes))] if class_notes else []),
        *headed(facts, "edition.heading", editions.who_gets_what(lesson, facts)),
        *headed(facts, "show.background", prose_blocks(facts, teacher.background)),
        *headed(facts, "show.before", [_checklist(lesson, facts)]),
        *_framed(facts, "show.board", prose_blocks(facts, teacher.board)),
        *_framed(facts, "show.script", prose_blocks(facts, teacher.script)),
        *headed(facts, "show.schedule", _schedule(lesson, facts)),
        *headed(facts, "show.what_if", _what_if(lesson, facts)),
        *headed(facts, "show.discussion", _listed(sentences(facts, teacher.discussion))),
        *headed(facts, "show.early_finishers", _early_finishers(lesson, facts)),
        *headed(facts, "show.support_and_challenge", _support_and_challenge(lesson, facts)),
        *_notes(lesson, facts),
    ]
    return Sheet(
        blocks, common.furniture(lesson, facts, "run_of_show", stamp), facts.wording.language
    )


def _cell(facts: Facts, prose: list[Passage]) -> str:
    return " ".join(sentences(facts, prose))


def _listed(entries: list[str]) -> list[Block]:
    return [Items(tuple(entries))] if entries else []


def _framed(facts: Facts, key: str, blocks: list[Block]) -> list[Block]:
    return headed(facts, key, [Panel(tuple(blocks))] if blocks else [])


def _at_a_glance(lesson: Lesson, facts: Facts, copies: str) -> Table:
    spec, teacher = lesson.spec, lesson.spec.teacher
    time = facts.words(
        "show.minutes_and_ages" if spec.ages else "show.minutes",
        minutes=spec.minutes,
        ages=spec.ages,
    )
    rows = {
        "goal": _cell(facts, teacher.goal),
        "time": time,
        "preparation": _cell(facts, teacher.preparation),
        "technology": _cell(facts, teacher.technology),
        "independence": _cell(facts, teacher.independence),
        "copies": copies,
        "materials": _cell(facts, teacher.materials),
    }
    filled = tuple((facts.words(f"show.{key}"), text) for key, text in rows.items() if text)
    return Table((), filled, "l", "prose")


def _checklist(lesson: Lesson, facts: Facts) -> Items:
    teacher = lesson.spec.teacher
    keys = ["copies.make", *["show.write_board"] * bool(teacher.board), "show.key_on_desk"]
    return Items((*map(facts.words, keys), *sentences(facts, teacher.before_the_bell)), "tick")


def _schedule(lesson: Lesson, facts: Facts) -> list[Block]:
    head = tuple(facts.words(f"show.{key}") for key in ("when", "teacher", "students"))
    rows = tuple(
        (f"{start}–{end}", "\n".join(sentences(facts, step.teacher)), _cell(facts, step.students))
        for start, end, step in lesson.schedule
    )
    return [Table(head, rows, "l", "prose")] if rows else []


def _what_if(lesson: Lesson, facts: Facts) -> list[Block]:
    blocks: list[Block] = []
    for each in lesson.spec.teacher.what_if.values():
        if each.applies(facts.voice.traits):
            situation = say(facts, each.situation)
            lead = situation if situation.rstrip('”"»\xa0 ')[-1:] in ".?!" else f"{situation}."
            blocks += common.led_by(lead, [Paragraph(_cell(facts, each.response))])
    return [*blocks, common.tie_rule(facts, "show.tie_rule")]


def _early_finishers(lesson: Lesson, facts: Facts) -> list[Block]:
    tasks = lesson.spec.early_finishers.values()
    entries = tuple(_cell(facts, task.text) for task in tasks if task.applies(facts.voice.traits))
    note = Paragraph(facts.words("show.early_note"), introduces=True)
    return [note, Items(entries, "number")] if entries else []


def _support_and_challenge(lesson: Lesson, facts: Facts) -> list[Block]:
    support, challenge = lesson.spec.support, lesson.spec.challenge
    blocks = common.led_by(
        facts.words("show.support"), prose_blocks(facts, support.text if support else [])
    )
    if challenge and challenge.applies(facts.voice.traits):
        blocks += common.led_by(facts.words("show.challenge"), prose_blocks(facts, challenge.text))
    return blocks


def _notes(lesson: Lesson, facts: Facts) -> list[Block]:
    prompts = sentences(facts, lesson.spec.teacher.notes)
    spaces = (block for prompt in prompts for block in (Paragraph(prompt), Lines(1, extra=8)))
    return [Together((Heading(facts.words("show.notes")), *spaces))] if prompts else []
