"""Reading a spec's features, method and points into a `Setup`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from knn_core import Exact, Method, Model, UndefinedError, exact
from knn_core.numbers import decimal_places
from worksheets.fields import Text
from worksheets.lesson.axes import round_range
from worksheets.lesson.setup import Feature, Point, Setup, Values, read_number
from worksheets.problems import InputError, Problems, refusal
from worksheets.spec.model import ExampleSpec, FeatureSpec, LessonSpec, NewPointSpec

MOST_NAME_LENGTH = 40


def read_setup(spec: LessonSpec, problems: Problems, complete: bool) -> Setup:
    """Faulty values are reported and stood in for, so that the other checks can go on.

    `complete` is false if some rows were already set aside as unreadable.
    """
    method = _method(spec, problems)
    reader = _RowReader(spec, method, problems)
    examples = tuple(map(reader.point, spec.examples))
    new_points = tuple(map(reader.point, spec.new_points))
    for key, rows in (("examples", examples), ("new_points", new_points)):
        if not rows and complete:
            problems.add(spec.place, f"`{key}` is empty", "List at least one.")
    if not examples or not new_points:
        problems.raise_any()
    ks = _ks(spec, len(examples), problems, complete)
    rows = (*examples, *new_points)
    features = tuple(
        _feature(feature, [row.at[index] for row in rows], reader.typed[index], method, problems)
        for index, feature in enumerate(spec.features)
    )
    _refuse_repeats([feature.name for feature in features], "feature", problems)
    _refuse_repeats([row.id for row in (*spec.examples, *spec.new_points)], "id", problems)
    setup = Setup(features, method, ks, examples, new_points)
    if method.is_similarity and reader.sound:
        _check_similarities(setup, problems)
    return setup


def _method(spec: LessonSpec, problems: Problems) -> Method:
    given = spec.method
    try:
        return Method(given.distance, given.scaling, given.weights, given.predict, given.ties)
    except UndefinedError as error:
        problems.add(
            given.place, str(error), "Remove `scaling` or `weights`, or change `distance`."
        )
        return Method(given.distance, predict=given.predict)


def _ks(spec: LessonSpec, examples: int, problems: Problems, complete: bool) -> tuple[int, ...]:
    ks = []
    for typed in spec.method.k:
        if not (typed.isascii() and typed.isdigit() and len(typed) < 10 and int(typed)):
            hint = "Write one number, or several in brackets: [1, 3]."
            problems.add(typed.place, f"k should be a whole number from 1 up, not '{typed}'", hint)
            continue
        if int(typed) > examples and complete:
            message = f"k is {typed}, but there are only {examples} examples"
            problems.add(typed.place, message, "Lower k, or add examples.")
        ks.append(int(typed))
    return tuple(dict.fromkeys(ks)) or (1,)


def _refuse_repeats(names: Sequence[Text], kind: str, problems: Problems) -> None:
    first: dict[str, Text] = {}
    for name in names:
        if name in first:
            hint = f"It is also on line {first[name].place.line}. Give each its own."
            problems.add(name.place, f"the {kind} '{name}' is repeated", hint)
        first.setdefault(name, name)


class _RowReader:
    def __init__(self, spec: LessonSpec, method: Method, problems: Problems) -> None:
        self._names = [feature.name for feature in spec.features]
        self._method, self._problems = method, problems
        self._spellings: dict[tuple[int, str], Text] = {}
        self.typed: list[list[Text]] = [[] for _ in self._names]
        self.sound = True

    def point(self, row: NewPointSpec) -> Point:
        self._check_length(row.id, "id")
        return Point(
            row.id, self._values(row), self._label(row) if isinstance(row, ExampleSpec) else None
        )

    def _check_length(self, name: Text, kind: str) -> None:
        if len(name) > MOST_NAME_LENGTH or "\n" in name:
            message = f"this {kind} is over {MOST_NAME_LENGTH} characters or one line long"
            self._problems.add(name.place, message, "Shorten it.")

    def _word(self, column: int, typed: Text, kind: str) -> Text:
        """A label or category. Spellings that differ only in case are probably one word."""
        self._check_length(typed, kind)
        first = self._spellings.setdefault((column, typed.casefold()), typed)
        if first != typed:
            message = f"the {kind} '{typed}' differs only in letter case from '{first}'"
            self._problems.add(typed.place, message, f"Spell it as on line {first.place.line}.")
        return first

    def _number(self, typed: Text, what: str) -> Exact:
        with self._problems.gathered():
            return read_number(typed, what)
        self.sound = False
        return 0

    def _label(self, row: ExampleSpec) -> Any:
        if self._method.predict == "number":
            return self._number(row.label, "with `predict: number`, a label")
        return self._word(-1, row.label, "label")

    def _values(self, row: NewPointSpec) -> Values:
        names, typed = self._names, row.at
        if len(typed) != len(names):
            self.sound = False
            self._problems.found += wrong_count(row.id, typed, names).problems
            typed = [Text("0")] * len(names)
        for column, value in zip(self.typed, typed, strict=True):
            column.append(value)
        if self._method.distance == "hamming":
            return tuple(self._word(index, value, "value") for index, value in enumerate(typed))
        return tuple(map(self._number, typed, names))


def wrong_count(name: Text, typed: Sequence[Text], features: Sequence[str]) -> InputError:
    hint = f"Give one value for each feature: {', '.join(features)}."
    if len(typed) > len(features):
        hint += " A comma separates values, so write decimals with a point (1.5)."
    count = f"{len(typed)} value{'s' * (len(typed) != 1)}"
    message = f"{name} has {count} in `at`, but the lesson's features need {len(features)}"
    return refusal(typed[0].place if typed else name.place, message, hint)


def _feature(
    spec: FeatureSpec, values: list[Any], typed: list[Text], method: Method, problems: Problems
) -> Feature:
    short = spec.short or spec.name
    if method.distance == "hamming":
        return Feature(spec.name, short, categories=tuple(dict.fromkeys(values)))
    step = _natural_step(values)
    low, high = round_range(min(values), max(values), step)
    with problems.gathered():
        if spec.step:
            given = read_number(spec.step, "`step`")
            if given <= 0:
                raise refusal(spec.step.place, "`step` must be above 0", "Try 1, or leave it out.")
            step = given
            low, high = round_range(min(values), max(values), step)
        if spec.range:
            ends = [read_number(end, "each end of `range`") for end in spec.range]
            if ends[0] >= ends[1]:
                raise refusal(
                    spec.range[0].place, "this range is empty", "Put the lower end first."
                )
            low, high = ends
            step = step if spec.step else _natural_step([*values, *ends])
        for value, text in zip(values, typed, strict=True):
            if text.place.line and not (low <= value <= high and (value - low) % step == 0):
                grid = f"{float(low):g} to {float(high):g} in steps of {float(step):g}"
                hint = "Change the value, or the feature's `range` or `step`."
                problems.add(text.place, f"{text} is off the grid of {spec.name}, {grid}", hint)
    return Feature(spec.name, short, low, high, step)


def _natural_step(values: Sequence[Exact]) -> Exact:
    """The last digit that the values use: 0.1 for tenths, 1000 for round thousands."""
    step = Fraction(1, 10 ** max(map(decimal_places, values)))
    while max(values) - min(values) >= 50 * step and all(v % (10 * step) == 0 for v in values):
        step *= 10
    return exact(step)


def _check_similarities(setup: Setup, problems: Problems) -> None:
    ids, rows, labels = zip(*setup.examples, strict=True)
    name, hint = ids[0], "Change its values, or use another distance."
    try:
        model = Model(rows, labels, setup.method)
        for name, at, _ in setup.points:  # noqa: B007
            model.rank(at)
    except UndefinedError as error:
        name = name if error.example is None else ids[error.example]
        problems.add(name.place, f"{name} cannot be compared: {error}", hint)
