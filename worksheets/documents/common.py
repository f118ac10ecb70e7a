"""What the documents share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from worksheets.blocks import Block, Furniture, Heading, Paragraph, bold
from worksheets.fields import Passage
from worksheets.lesson import explain
from worksheets.lesson.facts import Facts, StandIn
from worksheets.lesson.placeholders import Names, prose_blocks
from worksheets.options import STANDARD, Edition
from worksheets.spec import Lesson
from worksheets.spec.lesson import Entry


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def id(self) -> str | None: ...


class Copy(NamedTuple):
    """One sheet of a class set."""

    teacher: Facts  # its version, in the teacher's words
    number: int
    code: str
    position: int = 1  # in the stack
    student: Named | None = None
    name: str = ""  # as printed: empty if no font can print it
    edition: Edition = STANDARD

    @property
    def support(self) -> bool:
        return self.edition.tier == "support"


def for_the_class(copies: Sequence[Copy], differing: StandIn) -> Facts:
    """Facts for text that serves every sheet. `differing` stands in where they do not all agree."""
    first = copies[0].teacher

    def stand_in(fact: Callable[[Facts], str]) -> str:
        value = fact(first)
        return value if all(fact(copy.teacher) == value for copy in copies) else differing(fact)

    return Facts(first.voice, first.version, stand_in)


def title(lesson: Lesson, facts: Facts) -> str:
    return facts.voice.translate(lesson.spec.title)


def document_title(lesson: Lesson, facts: Facts, kind: str) -> str:
    return f"{title(lesson, facts)} – {facts.words(f'page.{kind}')}"


def _with_class(text: str, facts: Facts) -> str:
    return " · ".join(filter(None, (text, facts.voice.class_name)))


def furniture(
    lesson: Lesson, facts: Facts, kind: str, stamp: str, brief: bool = False
) -> Furniture:
    parts = [lesson.id, facts.words("page.stamp", stamp=stamp)]
    if not brief:
        subject = [facts.voice.translate(lesson.spec.subject)] if lesson.spec.subject else []
        parts = [*subject, parts[0], facts.words(f"page.{kind}"), parts[1]]
    running = _with_class(document_title(lesson, facts, kind), facts)
    header = (running if kind != "worksheet" else "", "")
    return Furniture(
        " · ".join(parts), facts.wording.phrase("page.number"), header, facts.words("page.blank")
    )


def teacher_title(lesson: Lesson, facts: Facts, kind: str, aside: str = "") -> list[Block]:
    """The document's kind leads, so that nobody copies a key for the class by mistake."""
    aside = " · ".join(filter(None, (aside, facts.words("page.teacher_only"))))
    heading = Heading(facts.words(f"page.{kind}"), 1, aside)
    return [heading, Paragraph(_with_class(title(lesson, facts), facts), "subtitle")]


def led_by(lead: str, blocks: list[Block]) -> list[Block]:
    """`blocks` with a bold lead-in at the start of their first paragraph."""
    if blocks and isinstance(first := blocks[0], Paragraph) and first.style == "body":
        return [Paragraph(f"{bold(lead)} {first.text}"), *blocks[1:]]
    return [Paragraph(bold(lead), introduces=True), *blocks] if blocks else []


def first_and_rest(facts: Facts, prose: list[Passage], names: Names) -> tuple[str, list[Block]]:
    """The opening paragraph's text, if it opens with one, and the blocks after it."""
    blocks = prose_blocks(facts, prose, names)
    if blocks and isinstance(first := blocks[0], Paragraph) and first.style == "body":
        return first.text, blocks[1:]
    return "", blocks


def prompt(facts: Facts, entry: Entry) -> tuple[str, list[Block]]:
    question = entry.question
    text, rest = first_and_rest(facts, question.text, question.names())
    return text or question.default_prompt(facts), rest


def tie_rule(facts: Facts, lead_key: str) -> Paragraph:
    return Paragraph(f"{bold(facts.words(lead_key))} {explain.tie_rule(facts)}")


def total_marks(facts: Facts, entries: list[Entry] | tuple[Entry, ...]) -> str:
    total = sum(entry.question.marks or 0 for entry in entries)
    return facts.words("sheet.total", total) if total else ""


def marks(facts: Facts, entry: Entry) -> list[str]:
    return [facts.words("sheet.marks", entry.question.marks)] if entry.question.marks else []


def shared_prompt(facts: Facts, entry: Entry) -> str:
    """The prompt for the key. A default one that names one version's numbers is left out."""
    question = entry.question
    lead = explain.changes(facts, question.variation)
    if not (text := first_and_rest(facts, question.text, question.names())[0]):
        before = facts.reads
        text = question.default_prompt(facts)
        text = "" if facts.stand_in and facts.reads > before else text
    return " ".join([*lead, text])
