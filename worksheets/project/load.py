"""Checking a project's spec and its tables."""

from dataclasses import dataclass
from pathlib import PurePath

from worksheets.datasets.rows import MOST_NAME_LENGTH
from worksheets.fields import Mapping, Text
from worksheets.lesson.setup import place_of
from worksheets.output import safe_name
from worksheets.problems import InputError, Problems, refusal, suggest
from worksheets.project.model import ProjectSpec
from worksheets.project.split import check_divisible, split_of
from worksheets.project.study import Study
from worksheets.project.words import check_placeholders, code_templates
from worksheets.spec.checks import check_printable, prose_in
from worksheets.spec.lesson import Period
from worksheets.spec.load import Unprintable, digest_of
from worksheets.spec.outline import read_schedule
from worksheets.spec.shape import read_shape
from worksheets.spec.sources import Source


@dataclass(frozen=True, eq=False)
class Project:
    """A project that has passed every check. It has one study for each data set."""

    spec: ProjectSpec
    studies: tuple[Study, ...]
    schedule: tuple[Period, ...]
    sources: tuple[Source, ...]
    digest: str
    notes: tuple[str, ...]

    @property
    def id(self) -> str:
        return str(self.spec.id)

    @property
    def title(self) -> str:
        return str(self.spec.title)


def read_project(
    tree: Mapping, sources: list[Source], unprintable: Unprintable, problems: Problems
) -> Project:
    spec, damaged = read_shape(ProjectSpec, tree, problems)
    for text in prose_in(spec, lambda _: True):
        check_placeholders(text, problems)
    if damaged:
        raise InputError
    _check_steps(spec, problems)
    if not spec.data:
        hint = "Add `data:` with `file`, `label` and `features` under it."
        raise refusal(spec.place, "a project needs `data`", hint)
    schedule: tuple[Period, ...] = ()
    with problems.gathered():
        schedule = read_schedule(spec.teacher, spec.minutes, place_of(tree.get("minutes", "")))

    tables = [given.read(sources) for given in spec.data]
    names = [_name(given.name or given.file, bool(given.name)) for given in spec.data]
    check_printable(names, unprintable, problems)
    if len({safe_name(name).casefold() for name in names}) < len(names):
        problems.add(names[-1].place, "both tables have this name", "Give one another `name`.")
    for given, (data, _) in zip(spec.data, tables, strict=True):
        check_printable(data.names(ids=False), unprintable, problems)
        check_divisible(given, data, problems)
    problems.raise_any()

    splits = [split_of(given, *table) for given, table in zip(spec.data, tables, strict=True)]
    k, largest_k = spec.method.k, min(spec.method.largest_k, *(s.largest_k for s in splits))
    if k > largest_k:
        message = f"k is {k}, but `largest_k` and the size of the table allow only {largest_k}"
        raise refusal(spec.method.place, message, "Lower k, raise `largest_k`, or add rows.")
    studies = tuple(
        Study(given, name, data, split, k, largest_k)
        for given, name, (data, _), split in zip(spec.data, names, tables, splits, strict=True)
    )
    return Project(
        spec,
        studies,
        schedule,
        (*sources, *(source for _, source in tables)),
        digest_of(tree, [[record[1:] for record in data.records] for data, _ in tables]),
        tuple(note for data, _ in tables for note in data.notes),
    )


def _name(typed: Text, is_name: bool) -> Text:
    name = " ".join((typed if is_name else PurePath(typed).stem[:MOST_NAME_LENGTH]).split())
    if len(name) > MOST_NAME_LENGTH:
        message = f"this name is over {MOST_NAME_LENGTH} characters long"
        raise refusal(typed.place, message, "Shorten it.")
    return Text.at(name, typed.place)


def _check_steps(spec: ProjectSpec, problems: Problems) -> None:
    known = code_templates()["steps"]
    for name in spec.steps.keys() - known.keys():
        problems.add(name.place, f"there is no step '{name}'", suggest(name, known))
    for name in known.keys() - spec.steps.keys():
        hint = "Later steps build on earlier ones. Reword it instead."
        problems.add(spec.place, f"the step '{name}' cannot be dropped", hint)
    for step in spec.steps.values():
        if step.question and not step.sample:
            problems.add(step.place, "this question has no answer for the key", "Add `sample:`.")
