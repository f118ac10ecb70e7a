"""Running every check on a spec, in an order that reports as many problems at once as it can."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import TYPE_CHECKING, TypeVar

from worksheets.fields import Mapping, Spec, Text
from worksheets.intent import Claim
from worksheets.lesson.facts import Facts, Voice
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import place_of
from worksheets.lesson.version import Version
from worksheets.problems import InputError, Problems, refusal
from worksheets.spec.checks import check_claims, check_printable, check_prose, read_claims
from worksheets.spec.data import DataSpec
from worksheets.spec.lesson import Lesson, Period
from worksheets.spec.model import ExampleSpec, LessonSpec, NewPointSpec
from worksheets.spec.numbers import read_setup
from worksheets.spec.outline import read_outline, read_schedule, read_sections
from worksheets.spec.ranges import read_ranges
from worksheets.spec.shape import read_shape, texts
from worksheets.spec.sources import Source, depth_of, merged_tree
from worksheets.wording import wording_for

if TYPE_CHECKING:
    from worksheets.spec.sample import Nodes

FORMAT = "1"
T = TypeVar("T")
#: Gives the characters of a text that no font can draw.
Unprintable = Callable[[str], str]
Reader = Callable[[Mapping, list[Source], Unprintable, Problems], T]


def load_spec(source: Source, unprintable: Unprintable, read: Reader[T]) -> T:
    """Merge a spec over those it extends, and have `read` check the whole.

    Raises:
        InputError: With every problem found.
    """
    problems = Problems()
    try:
        tree, sources = merged_tree(source, problems)
        _check_format(tree.get("format"))
        check_printable(texts(tree, keys=False), unprintable, problems)
        loaded = read(tree, sources, unprintable, problems)
    except InputError as error:
        raise InputError(*problems.found, *error.problems) from None
    problems.raise_any()
    return loaded


def _check_format(stated: object) -> None:
    if isinstance(stated, Text) and stated not in (FORMAT, f"{FORMAT}.0"):
        hint = (
            f"Write `format: {FORMAT}`, or update worksheets if the spec is from a later release."
        )
        raise refusal(stated.place, f"format '{stated}' is not known to this release", hint)


def digest_of(*content: object) -> str:
    return sha256(json.dumps(content, default=str).encode("ascii")).hexdigest()


def read_lesson(
    tree: Mapping, sources: list[Source], unprintable: Unprintable, problems: Problems
) -> Lesson:
    """A paper lesson, with its rows as typed or else drawn from its table."""
    if "data" not in tree:
        return _read(tree, sources, problems)
    from worksheets.spec.sample import Sampler

    given = Mapping(data=tree.pop("data"))
    spec, damaged = read_shape(_WithData, given, problems)
    if damaged or not spec.data:
        raise InputError
    # What the table supplies replaces what is inherited, but not what is written beside `data`.
    depth = depth_of(sources, given["data"])
    own = {key for key in tree if depth_of(sources, tree[key]) <= depth}
    if "examples" in own:
        hint = "Keep one. To replace inherited `data`, write `data: drop`."
        raise refusal(tree["examples"].place, "there are both `examples` and `data`", hint)
    data, table = spec.data.read(sources)
    predict = isinstance(method := tree.get("method"), Mapping) and method.get("predict")
    sampler = Sampler(spec.data, data, "new_points" not in own, str(predict).casefold() != "number")
    if "features" not in own:
        tree["features"] = sampler.features()
    check_printable(data.names(), unprintable, problems)
    tree.update(sampler.nodes(sampler.first))
    first = _read(tree, sources, problems, check=False)
    problems.raise_any()
    sample = sampler.search(lambda nodes: _broken_claims(first, nodes))
    tree.update(sampler.nodes(sample))
    lesson = _read(tree, [*sources, table], problems)
    return replace(lesson, notes=(*data.notes, sampler.note(sample)))


class _WithData(Spec):
    data: DataSpec | None = None


def _broken_claims(lesson: Lesson, nodes: "Nodes") -> list[Claim] | None:
    """What `lesson` would get wrong with these rows; None if it could not have them at all."""
    problems = Problems()
    models: dict[str, type[Spec]] = {"examples": ExampleSpec, "new_points": NewPointSpec}
    rows = {key: list(map(models[key].model_validate, each)) for key, each in nodes.items()}
    spec = lesson.spec.model_copy(update=rows)
    with problems.gathered():
        setup = read_setup(spec, problems, complete=True)
        outline = read_outline(spec, setup, lesson.sections, problems)
        claims = read_claims(spec, setup, outline, lesson.sections, problems)
    if problems.found:
        return None
    batch = Batch.of([Version.as_written(setup)])
    return [claim for claim in claims if claim.failing(batch) is not None]


def _read(
    tree: Mapping, sources: Sequence[Source], problems: Problems, check: bool = True
) -> Lesson:
    """With `check` false, the numbers are not held to the lesson's intent."""
    digest = digest_of(tree)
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
            schedule = read_schedule(spec.teacher, spec.minutes, place_of(tree.get("minutes", "")))
    written = Version.as_written(setup)
    check_prose(spec, sections, Facts(Voice(setup, outline, wording_for("en")), written), problems)
    claims = read_claims(spec, setup, outline, sections, problems)
    if solvable and check:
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
