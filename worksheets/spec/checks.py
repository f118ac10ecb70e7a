"""Checking a lesson's prose for references to nothing, and its numbers against its intent."""

from collections.abc import Callable, Iterable, Iterator

from worksheets.fields import SHEET_TRAITS, Conditional, Passage, Spec, Text
from worksheets.intent import Claim
from worksheets.intent.base import Scope
from worksheets.intent.claims import support_suffices
from worksheets.lesson import placeholders
from worksheets.lesson.facts import Facts, Outline
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import Reading, Setup
from worksheets.lesson.version import Version
from worksheets.problems import Problems
from worksheets.questions import Question
from worksheets.spec.lesson import Section
from worksheets.spec.model import LessonSpec, WhatIf


def check_printable(
    texts: Iterable[Text], unprintable: Callable[[str], str], problems: Problems
) -> None:
    for text in texts:
        if not text.isascii() and (missing := unprintable(text)):
            listed = ", ".join(f"'{each}' (U+{ord(each):04X})" for each in missing[:5])
            message = f"no bundled font can print {listed}"
            problems.add(text.place, message, "Use words or another sign.")


def prose_in(node: object, printed: Callable[[Conditional], bool]) -> Iterator[Text]:
    """Every text with placeholders under `node`, apart from what is never `printed`."""
    if isinstance(node, Conditional) and not printed(node):
        return
    if isinstance(node, Passage):
        yield from [node.text] * (node.style != "code")
    elif isinstance(node, Spec | dict | list):
        if isinstance(node, WhatIf):
            yield node.situation
        fields = vars(node) if isinstance(node, Spec) else node
        for child in fields.values() if isinstance(fields, dict) else fields:
            yield from prose_in(child, printed)


def check_prose(
    spec: LessonSpec, sections: tuple[Section, ...], facts: Facts, problems: Problems
) -> None:
    def on_some_sheet(node: Conditional) -> bool:
        return node.applies(facts.setup.traits | (SHEET_TRAITS & {*node.when}))

    general = [spec.opening, spec.support, spec.challenge, spec.early_finishers, spec.teacher]
    headings = [section.part.title for section in sections]
    if spec.opening:
        headings += filter(None, (spec.opening.heading, spec.opening.examples_heading))
    for text in (*headings, *prose_in([general, [s.part.intro for s in sections]], on_some_sheet)):
        placeholders.check(facts, text, {}, problems)
    for entry in (entry for section in sections for entry in section.entries):
        for text in prose_in(entry.question, on_some_sheet):
            placeholders.check(facts, text, entry.question.names(), problems)


def read_claims(
    spec: LessonSpec,
    setup: Setup,
    outline: Outline,
    sections: tuple[Section, ...],
    problems: Problems,
) -> tuple[Claim, ...]:
    questions: dict[str, list[Question]] = {}
    supported: list[Reading] = []
    for name, _, _, question in (entry for section in sections for entry in section.entries):
        questions.setdefault(name, []).append(question)
        supported += question.readings(setup) if name in outline.on_support_sheet else ()
    claims: list[Claim] = []
    for name, condition in spec.intent.items():
        with problems.gathered():
            claims += condition.claims(name, Scope(setup, questions))
    if spec.support and outline.support_rows and supported:
        claims.append(support_suffices(spec.support.place, setup, outline.support_rows, supported))
    return tuple(claims)


def check_claims(claims: tuple[Claim, ...], written: Version, problems: Problems) -> None:
    batch = Batch.of([written])
    for claim in claims:
        if (failing := claim.failing(batch)) is not None:
            message = f"the numbers break the condition '{claim.name}': {claim.statement}"
            if failing and len(claim.points) > 1:
                message += f" (it fails at {', '.join(failing)})"
            hint = "Change the numbers, or change the condition and the text that relies on it."
            problems.add(claim.place, message, hint)
