"""The run-of-show of a project."""

from worksheets.blocks import Block, Heading, Items, Lines, Panel, Paragraph, Table, Together
from worksheets.documents.common import led_by
from worksheets.fields import Passage
from worksheets.project.documents import section
from worksheets.project.load import Project
from worksheets.project.words import TRAITS, one_text, paragraphs, say, sentences, words


def run_of_show(project: Project, copies: str) -> list[Block]:
    studies, teacher = project.studies, project.spec.teacher

    def framed(prose: list[Passage]) -> list[Block]:
        return [Panel(blocks)] if (blocks := tuple(paragraphs(studies, prose))) else []

    board = ["show.write_board"] if teacher.board else []
    checklist = [*map(words, ("copies.make", *board, "show.key_on_desk"))]
    checklist += sentences(studies, teacher.before_the_bell)
    discussion = tuple(sentences(studies, teacher.discussion))
    sections: dict[str, list[Block]] = {
        "glance": [_at_a_glance(project, copies)],
        "background": paragraphs(studies, teacher.background),
        "before": [Items(tuple(checklist), "tick")],
        "board": framed(teacher.board),
        "script": framed(teacher.script),
        "schedule": _schedule(project),
        "what_if": _what_if(project),
        "discussion": [Items(discussion)] if discussion else [],
    }
    blocks = [b for key, each in sections.items() for b in section(words(f"show.{key}"), each)]
    if prompts := sentences(studies, teacher.notes):
        spaces = (block for text in prompts for block in (Paragraph(text), Lines(1, extra=8)))
        blocks.append(Together((Heading(words("show.notes")), *spaces)))
    return blocks


def _at_a_glance(project: Project, copies: str) -> Table:
    spec = project.spec
    time = "show.minutes_and_ages" if spec.ages else "show.minutes"
    given = {"time": words(time, minutes=spec.minutes, ages=spec.ages), "copies": copies}
    keys = ("goal", "time", "preparation", "technology", "independence", "copies", "materials")
    texts = (
        given.get(key) or one_text(project.studies, getattr(spec.teacher, key)) for key in keys
    )
    rows = ((words(f"show.{key}"), text) for key, text in zip(keys, texts, strict=True) if text)
    return Table((), tuple(rows), "l", "prose")


def _schedule(project: Project) -> list[Block]:
    rows = tuple(
        (f"{start}–{end}", *(one_text(project.studies, p) for p in (step.teacher, step.students)))
        for start, end, step in project.schedule
    )
    head = (words("show.when"), words("show.teacher"), words("show.students"))
    return [Table(head, rows, "l", "prose")] if rows else []


def _what_if(project: Project) -> list[Block]:
    blocks: list[Block] = []
    for each in project.spec.teacher.what_if.values():
        if each.applies(TRAITS):
            situation = say(project.studies, each.situation)
            lead = situation if situation.endswith((".", "?", "!")) else f"{situation}."
            blocks += led_by(lead, paragraphs(project.studies, each.response))
    return blocks
