"""Running every check on a spec, in an order that reports as many problems at once as it can."""

import json
from collections.abc import Callable, Iterator
from hashlib import sha256

from worksheets.fields import Conditional, Passage, Spec, Text
from worksheets.intent import Claim
from worksheets.intent.claims import support_suffices
from worksheets.intent.conditions import Scope
from worksheets.lesson import placeholders
from worksheets.lesson.facts import Facts, Outline, Voice
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import Reading, Setup, place_of
from worksheets.lesson.version import Version
from worksheets.problems import InputError, Problems, refusal
from worksheets.spec.lesson import Lesson, Period, Section
from worksheets.spec.model import LessonSpec, WhatIf
from worksheets.spec.numbers import read_setup
from worksheets.spec.outline import read_outline, read_schedule, read_sections
from worksheets.spec.ranges import read_ranges
from worksheets.spec.shape import read_shape, texts
from worksheets.spec.sources import Source, merged_tree
from worksheets.wording import wording_for

FORMAT = "1"


def load_lesson(source: Source, unprintable: Callable[[str], str] | None = None) -> Lesson:
    """Check a spec. `unprintable` gives the characters of a text that no font can draw.

    Raises:
        InputError: With every problem found.
    """
    problems = Problems()
    try:
        lesson = _read(source, unprintable, problems)
    except InputError as error:
        raise InputError(*problems.found, *error.problems) from None
    problems.raise_any()
    return lesson


def _read(source: Source, unprintable: Callable[[str], str] | None, problems: Problems) -> Lesson:
    tree, sources = merged_tree(source, problems)
    if isinstance(stated := tree.get("format"), Text) and stated not in (FORMAT, f"{FORMAT}.0"):
        hint = (
            f"Write `format: {FORMAT}`, or update worksheets if the spec is from a later release."
        )
        raise refusal(stated.place, f"format '{stated}' is not known to this release", hint)
    for text in texts(tree, keys=False) if unprintable else ():
        if unprintable and not text.isascii() and (missing := unprintable(text)):
            listed = ", ".join(f"'{each}' (U+{ord(each):04X})" for each in missing[:5])
            problems.add(
                text.place, f"no bundled font can print {listed}", "Use words or another sign."
            )
    digest = sha256(json.dumps(tree).encode("ascii")).hexdigest()

    spec, damaged = read_shape(tree, problems)
    complete = damaged.isdisjoint({"examples", "new_points", "method"})
    before = len(problems.found)
    setup = read_setup(spec, problems, complete)
    solvable = complete and len(problems.found) == before
    sections = read_sections(spec, setup, problems)
    outline = read_outline(spec, setup, sections, problems)
    schedule: tuple[Period, ...] = ()
    if damaged.isdisjoint({"teacher", "minutes"}):
        with problems.gathered():
            schedule = read_schedule(spec, place_of(tree.get("minutes", "")))
    written = Version.as_written(setup)
    _check_prose(spec, sections, Facts(Voice(setup, outline, wording_for("en")), written), problems)
    claims = _claims(spec, setup, outline, sections, problems)
    if solvable:
        _check_claims(claims, written, problems)
    ranges = read_ranges(spec.versions, setup, outline.pinned, problems)
    return Lesson(
        spec,
        setup,
        outline,
        written,
        sections,
        schedule,
        claims,
        ranges,
        tuple(sources),
        place_of(tree.get("pages", "")),
        digest,
    )


def _prose(node: object, traits: frozenset[str]) -> Iterator[Text]:
    """Every text with placeholders under `node`, for a single sheet or a class set."""
    if isinstance(node, Conditional) and not any(
        map(node.applies, (traits, traits | {"class_set"}))
    ):
        return
    if isinstance(node, Passage):
        yield from [node.text] * (node.style != "code")
    elif isinstance(node, Spec | dict | list):
        if isinstance(node, WhatIf):
            yield node.situation
        fields = vars(node) if isinstance(node, Spec) else node
        for child in fields.values() if isinstance(fields, dict) else fields:
            yield from _prose(child, traits)


def _check_prose(
    spec: LessonSpec, sections: tuple[Section, ...], facts: Facts, problems: Problems
) -> None:
    traits = facts.setup.traits
    general = [spec.opening, spec.support, spec.challenge, spec.early_finishers, spec.teacher]
    headings = [section.part.title for section in sections]
    if spec.opening:
        headings += filter(None, (spec.opening.heading, spec.opening.examples_heading))
    for text in (*headings, *_prose([general, [s.part.intro for s in sections]], traits)):
        placeholders.check(facts, text, {}, problems)
    for entry in (entry for section in sections for entry in section.entries):
        for text in _prose(entry.question, traits):
            placeholders.check(facts, text, entry.question.names(), problems)


def _claims(
    spec: LessonSpec,
    setup: Setup,
    outline: Outline,
    sections: tuple[Section, ...],
    problems: Problems,
) -> tuple[Claim, ...]:
    readings: dict[str, list[Reading]] = {}
    supported: list[Reading] = []
    for name, number, _, question in (entry for section in sections for entry in section.entries):
        readings.setdefault(name, []).extend(question.readings(setup))
        supported += question.readings(setup) if number in outline.support_questions else ()
    claims = []
    for name, condition in spec.intent.items():
        with problems.gathered():
            claims.append(condition.claim(name, Scope(setup, readings)))
    if spec.support and outline.support_rows and supported:
        claims.append(support_suffices(spec.support.place, setup, outline.support_rows, supported))
    return tuple(claims)


def _check_claims(claims: tuple[Claim, ...], written: Version, problems: Problems) -> None:
    batch = Batch.of([written])
    for claim in claims:
        if (failing := claim.failing(batch)) is not None:
            message = f"the numbers break the condition '{claim.name}': {claim.statement}"
            if failing and len(claim.points) > 1:
                message += f" (it fails at {', '.join(failing)})"
            hint = "Change the numbers, or change the condition and the text that relies on it."
            problems.add(claim.place, message, hint)
