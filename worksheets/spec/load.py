"""Running every check on a spec, in an order that reports as many problems at once as it can."""

import json
from collections.abc import Callable
from hashlib import sha256

from worksheets.fields import Text
from worksheets.lesson.facts import Facts, Voice
from worksheets.lesson.setup import place_of
from worksheets.lesson.version import Version
from worksheets.problems import InputError, Problems, refusal
from worksheets.spec.checks import check_claims, check_printable, check_prose, read_claims
from worksheets.spec.lesson import Lesson, Period
from worksheets.spec.model import LessonSpec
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
    if unprintable:
        check_printable(texts(tree, keys=False), unprintable, problems)
    digest = sha256(json.dumps(tree).encode("ascii")).hexdigest()

    spec, damaged = read_shape(LessonSpec, tree, problems)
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
    check_prose(spec, sections, Facts(Voice(setup, outline, wording_for("en")), written), problems)
    claims = read_claims(spec, setup, outline, sections, problems)
    if solvable:
        check_claims(claims, written, problems)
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
