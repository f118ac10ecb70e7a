"""Reading a spec's features, method and points into a `Setup`."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from knn_core import Exact, Method, Model, UndefinedError, exact
from knn_core.numbers import decimal_places, divide
from knn_core.ratings import RATING_DISTANCES
from worksheets.fields import Text
from worksheets.lesson.axes import round_range
from worksheets.lesson.clusters import draw_clusters
from worksheets.lesson.setup import (
    Feature,
    Point,
    Setup,
    Values,
    place_of,
    read_number,
    wrong_count,
)
from worksheets.problems import Problems, refusal
from worksheets.spec.model import (
    NOT_RATED,
    ExampleSpec,
    FeatureSpec,
    LessonSpec,
    NewPointSpec,
    RatingsSpec,
)

MOST_NAME_LENGTH, MOST_HEADING_LENGTH = 40, 120
MOST_GAPS = 30_000  # examples × points × features, each worked in exact fractions
_PLAIN = ("none", "equal")


def read_setup(spec: LessonSpec, problems: Problems, complete: bool) -> Setup:
    """Faulty values are reported and stood in for, so that the other checks can go on.

    `complete` is false if some rows were already set aside as unreadable.
    """
    method = _method(spec, problems)
    names = (name for feature in spec.features for name in (feature.name, feature.short))
    for text in filter(None, (spec.id, spec.title, spec.subtitle, spec.subject, *names)):
        if len(text) > MOST_HEADING_LENGTH:
            problems.add(
                text.place, f"this is over {MOST_HEADING_LENGTH} characters", "Shorten it."
            )
    if spec.ratings:
        return _ratings(spec, spec.ratings, method, problems, complete)
    _require_rows(spec, problems, complete)
    reader = _RowReader([feature.name for feature in spec.features], method, problems)
    centers = spec.clusters.centers if spec.clusters else []
    examples, new_points, test_set = (
        tuple(map(reader.point, rows)) for rows in (spec.examples, spec.new_points, spec.test_set)
    )
    middles = [(reader.word(-1, c.label, "label"), reader.values(c.label, c.at)) for c in centers]
    positions = [*(row.at for row in (*examples, *new_points, *test_set)), *(m[1] for m in middles)]
    features = tuple(
        _feature(feature, [at[index] for at in positions], reader.typed[index], method, problems)
        for index, feature in enumerate(spec.features)
    )
    if clusters := spec.clusters:
        problems.raise_any()
        drawn = draw_clusters(features, middles, clusters.per_class, clusters.spread, clusters.seed)
        examples = tuple(row._replace(id=Text.at(row.id, clusters.place)) for row in drawn)
    ks = _ks(spec, len(examples), problems, complete)
    _refuse_repeats([feature.name for feature in features], "feature", problems)
    _refuse_repeats([row.id for row in (*examples, *new_points, *test_set)], "id", problems)
    setup = Setup(features, method, ks, examples, new_points, test_set)
    if (gaps := len(examples) * len(setup.points) * len(features)) > MOST_GAPS:
        message = f"examples × points × features is {gaps:,}, and the most is {MOST_GAPS:,}"
        raise refusal(place_of(setup.points[0].id), message, "Use fewer, or make it a project.")
    if method.is_similarity and reader.sound:
        _check_similarities(setup, problems)
    return setup


def _require_rows(spec: LessonSpec, problems: Problems, complete: bool) -> None:
    wanted = {
        "features": spec.features,
        "examples": spec.examples or spec.clusters,
        "new_points": spec.new_points or spec.test_set,
    }
    for key in (key for key, given in wanted.items() if not given and complete):
        if key in spec.model_fields_set:
            problems.add(spec.place, f"`{key}` is empty", "List at least one.")
        else:
            problems.add(spec.place, f"`{key}` is missing here", f"Add `{key}:`.")
    if not all(wanted.values()):
        problems.raise_any()
    if spec.test_set and spec.method.predict == "number":
        hint = "List these rows under `new_points`, without their labels."
        problems.add(spec.test_set[0].place, "a test set is scored on labels, not numbers", hint)
    if spec.clusters:
        if spec.examples:
            hint = "Remove one of them; `examples: drop` removes inherited ones."
            raise refusal(spec.clusters.place, "`clusters` takes the place of `examples`", hint)
        if spec.method.distance == "hamming" or spec.method.predict == "number":
            message = "`clusters` draws numbers with labels, not categories or values to predict"
            raise refusal(spec.clusters.place, message, "List `examples` instead.")
        for feature in (feature for feature in spec.features if not feature.range):
            hint = f"Write it as {{name: {feature.name}, range: [0, 20]}}."
            problems.add(feature.place, "with `clusters`, each feature needs a `range`", hint)


def _ratings(
    spec: LessonSpec, table: RatingsSpec, method: Method, problems: Problems, complete: bool
) -> Setup:
    for key in ("features", "examples", "new_points", "test_set", "clusters"):
        if getattr(spec, key):
            problems.add(table.place, f"`ratings` takes the place of `{key}`", f"Remove `{key}`.")
    if method.distance not in RATING_DISTANCES or (method.scaling, method.weights) != _PLAIN:
        message = f"ratings are compared by {', '.join(RATING_DISTANCES)}, unscaled and unweighted"
        raise refusal(spec.method.place, message, "Change `method`.")
    low, high = (read_number(end, "each end of `scale`") for end in table.scale)
    if low >= high:
        raise refusal(table.scale[0].place, "this scale is empty", "Put the lower end first.")
    given = [rating for user in table.users for rating in user.at if rating != NOT_RATED]
    # The coarsest step that every rating is on, so that half stars stay half stars.
    above: list[Exact] = [
        1,
        high - low,
        *(read_number(rating, "a rating") - low for rating in given),
    ]
    whole = lcm(*(each.denominator for each in above))
    step = divide(gcd(*(int(each * whole) for each in above)), whole)
    items = tuple(Feature(item, item, low, high, step) for item in table.items)
    users = []
    for user in table.users:
        at: Values = (low,) * len(items)
        with problems.gathered():
            if len(user.at) != len(items):
                raise wrong_count(user.id, user.at, table.items)
            pairs = zip(items, user.at, strict=True)
            at = tuple(None if typed == NOT_RATED else item.read(typed) for item, typed in pairs)
        users.append(Point(user.id, at))
    _refuse_repeats(table.items, "item", problems)
    _refuse_repeats([user.id for user in table.users], "id", problems)
    ks = _ks(spec, len(users), problems, complete)
    return Setup(items, replace(method, predict="number"), ks, tuple(users), (), ratings=True)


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


def _refuse_repeats(names: Sequence[str], kind: str, problems: Problems) -> None:
    first: dict[str, str] = {}
    for name in names:
        if name in first:
            hint = f"It is also on line {place_of(first[name]).line}. Give each its own."
            problems.add(place_of(name), f"the {kind} '{name}' is repeated", hint)
        first.setdefault(name, name)


class _RowReader:
    def __init__(self, features: list[Text], method: Method, problems: Problems) -> None:
        self._names = features
        self._method, self._problems = method, problems
        self._spellings: dict[tuple[int, str], Text] = {}
        self.typed: list[list[Text]] = [[] for _ in self._names]
        self.sound = True

    def point(self, row: NewPointSpec) -> Point:
        self._check_length(row.id, "id")
        return Point(
            row.id,
            self.values(row.id, row.at),
            self._label(row) if isinstance(row, ExampleSpec) else None,
        )

    def _check_length(self, name: Text, kind: str) -> None:
        if len(name) > MOST_NAME_LENGTH or "\n" in name:
            message = f"this {kind} is over {MOST_NAME_LENGTH} characters or one line long"
            self._problems.add(name.place, message, "Shorten it.")

    def word(self, column: int, typed: Text, kind: str) -> Text:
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
        return self.word(-1, row.label, "label")

    def values(self, name: Text, typed: list[Text]) -> Values:
        names = self._names
        if len(typed) != len(names):
            self.sound = False
            self._problems.found += wrong_count(name, typed, names).problems
            typed = [Text("0")] * len(names)
        for column, value in zip(self.typed, typed, strict=True):
            column.append(value)
        if self._method.distance == "hamming":
            return tuple(self.word(index, value, "value") for index, value in enumerate(typed))
        return tuple(map(self._number, typed, names))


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
        feature = Feature(spec.name, short, low, high, step)
        for value, text in zip(values, typed, strict=True):
            if text.place.line:
                with problems.gathered():
                    feature.check(value, text)
    return Feature(spec.name, short, low, high, step, counts=spec.counts)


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
