"""What every version of a lesson has in common: its features, method, names and grid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from knn_core import Exact, Method, exact
from knn_core.bulk import is_vectorized
from knn_core.method import Scaling
from knn_core.numbers import decimal_places, divide
from knn_core.ratings import Basis
from worksheets.blocks import CLASS_SHAPES
from worksheets.fields import NOWHERE, Text
from worksheets.problems import InputError, Place, UnknownNameError, refusal

MOST_DIGITS = 15
MOST_MAP_CELLS_ACROSS = 25
MOST_MAP_LABELS = 9
MOST_EXAMPLES_MEASURED_BY_HAND = 15
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d)?", re.ASCII | re.IGNORECASE)

Values = tuple[Any, ...]  # exact numbers, text for categories, or None for no rating


class Point(NamedTuple):
    """An example, a test row or, with no label, a new point."""

    id: str
    at: Values
    label: Any = None


class Edit(NamedTuple):
    """A change to one example. An id that the lesson lacks adds an example."""

    id: str
    at: Values | None = None
    label: Any = None
    removed: bool = False


class Variation(NamedTuple):
    """A what-if: the same new points with another scaling or edited examples."""

    scaling: Scaling | None = None
    edits: tuple[Edit, ...] = ()

    def method(self, method: Method) -> Method:
        return replace(method, scaling=self.scaling) if self.scaling else method

    def examples(self, examples: tuple[Point, ...]) -> tuple[Point, ...]:
        if not self.edits:
            return examples
        by_id = {example.id: example for example in examples}
        for name, at, label, removed in self.edits:
            old = by_id.get(name, Point(name, ()))
            by_id[name] = Point(name, at or old.at, old.label if label is None else label)
            if removed:
                del by_id[name]
        return tuple(by_id.values())


AS_WRITTEN = Variation()


class Reading(NamedTuple):
    """One answer that a question asks for."""

    point: str
    k: int
    variation: Variation = AS_WRITTEN


class Trial(NamedTuple):
    """The program tried on rows whose labels are known."""

    on: Literal["test-set", "leave-one-out"]
    k: int
    variation: Variation = AS_WRITTEN

    def rows(self, examples: tuple[Point, ...], points: tuple[Point, ...]) -> tuple[Point, ...]:
        if self.on == "test-set":
            return tuple(point for point in points if point.label is not None)
        return self.variation.examples(examples)


class Wish(NamedTuple):
    """A gap in a table of ratings, and how to fill it."""

    user: int
    item: int
    k: int
    by: Basis


@dataclass(frozen=True)
class Feature:
    """A feature and its grid, from `low` to `high` by `step`; or else its `categories`."""

    name: Text
    short: Text
    low: Exact = 0
    high: Exact = 1
    step: Exact = 1
    categories: tuple[str, ...] = ()
    counts: str | None = None

    @cached_property
    def places(self) -> int:
        return max(decimal_places(self.step), decimal_places(self.low))

    @cached_property
    def cells(self) -> int:
        return len(self.categories) or int(divide(self.high - self.low, self.step)) + 1

    def value(self, cell: int) -> Any:
        return self.categories[cell] if self.categories else exact(self.low + cell * self.step)

    def check(self, value: Exact, typed: Text) -> None:
        if not self.low <= value <= self.high or (value - self.low) % self.step:
            grid = f"{float(self.low):g} to {float(self.high):g} in steps of {float(self.step):g}"
            hint = "Change the value, or the feature's `range` or `step`."
            raise refusal(typed.place, f"{typed} is off the grid of {self.name}, {grid}", hint)

    def read(self, typed: Text) -> Any:
        if not self.categories:
            self.check(value := read_number(typed, self.name), typed)
            return value
        if typed not in self.categories:
            raise UnknownNameError(typed.place, typed, f"{self.name} value", self.categories)
        return typed


def place_of(name: str) -> Place:
    return getattr(name, "place", NOWHERE)


def wrong_count(name: Text, typed: Sequence[Text], features: Sequence[str]) -> InputError:
    hint = f"Give one value for each feature: {', '.join(features)}."
    if len(typed) > len(features):
        hint += " A comma separates values, so write decimals with a point (1.5)."
    count = f"{len(typed)} value{'s' * (len(typed) != 1)}"
    message = f"{name} has {count} in `at`, but the lesson's features need {len(features)}"
    return refusal(typed[0].place if typed else name.place, message, hint)


def read_number(text: Text, what: str = "this") -> Exact:
    typed = text.replace("−", "-")
    if not _NUMBER.fullmatch(typed):
        hint = "Write digits only, such as 7 or 2.5, with no unit."
        if re.fullmatch(r"[-+]?[\d.]+,\d+", typed):
            hint = "Write decimals with a point (1.5), and leave out thousands separators."
        raise refusal(text.place, f"{what} should be a number, not '{text}'", hint)
    if sum(map(str.isdigit, typed)) > MOST_DIGITS:
        raise refusal(text.place, f"this number has over {MOST_DIGITS} digits", "Round it.")
    return exact(typed)


@dataclass(frozen=True, eq=False)
class Setup:
    """The lookups raise `InputError` at the place of the name they were given."""

    features: tuple[Feature, ...]
    method: Method
    ks: tuple[int, ...]
    examples: tuple[Point, ...]
    new_points: tuple[Point, ...]
    test_set: tuple[Point, ...] = ()
    ratings: bool = False  # the examples are users with no labels, and the features are items

    @cached_property
    def labels(self) -> tuple[Any, ...]:
        """Each label once, in order of first use."""
        return tuple(dict.fromkeys(row.label for row in (*self.examples, *self.test_set)))

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Everything that is measured against the examples."""
        return (*self.new_points, *self.test_set)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each id's position among the examples followed by the points."""
        return {row.id: place for place, row in enumerate((*self.examples, *self.points))}

    @cached_property
    def places(self) -> int:
        return max(feature.places for feature in self.features)

    @cached_property
    def answer_places(self) -> int:
        """The decimals of a predicted number."""
        if self.method.predict == "label":
            return 0
        if self.ratings:
            return 2
        return max(map(decimal_places, self.labels)) + (2 if self.method.weights == "equal" else 1)

    @cached_property
    def traits(self) -> frozenset[str]:
        method, labeled = self.method, self.method.predict == "label"
        plot = len(self.features) <= 2 and method.distance != "hamming" and not self.ratings
        small = all(feature.cells <= MOST_MAP_CELLS_ACROSS for feature in self.features)
        small &= is_vectorized(method) or len(self.examples) <= MOST_EXAMPLES_MEASURED_BY_HAND
        few_labels = len(self.labels) <= len(CLASS_SHAPES)
        found = {
            "plot": plot,
            "map": plot and small and labeled and len(self.labels) <= MOST_MAP_LABELS,
            "regions": plot and labeled and len(self.features) == 2 and few_labels,
            "new_points": bool(self.new_points),
            "test_set": bool(self.test_set),
            "ratings": self.ratings,
            "several_k": len(self.ks) > 1,
            "voting": labeled and max(self.ks) > 1,
            "labels": labeled,
            "scaled": method.scaling != "none",
            "calculator": method.needs_rounding,
            "many_examples": len(self.examples) > MOST_EXAMPLES_MEASURED_BY_HAND,
        }
        return frozenset(trait for trait, holds in found.items() if holds)

    def point_index(self, point: str) -> int:
        return self.index[point] - len(self.examples)

    def find(self, name: str, among: Sequence[Point], kind: str) -> str:
        """The id that `name` refers to, in any letter case."""
        ids = [row.id for row in among]
        matches = [name] if name in ids else [i for i in ids if i.casefold() == name.casefold()]
        if len(matches) != 1:
            raise UnknownNameError(place_of(name), name, kind, ids)
        return matches[0]

    def example(self, name: str) -> str:
        return self.find(name, self.examples, "example")

    def point(self, name: str) -> str:
        return self.find(name, self.points, "new point")

    def any_row(self, name: str) -> str:
        return self.find(name, (*self.examples, *self.points), "example or new point")

    def label(self, name: Text) -> Any:
        if self.method.predict == "number":
            return read_number(name, "a label to predict from")
        for label in self.labels:
            if label.casefold() == name.casefold():
                return label
        raise UnknownNameError(name.place, name, "label", self.labels)

    def position(self, name: Text, typed: Sequence[Text]) -> Values:
        """Typed values as a position on the features' grids."""
        if len(typed) != len(self.features):
            raise wrong_count(name, typed, [feature.name for feature in self.features])
        return tuple(map(Feature.read, self.features, typed))

    def k(self, name: str) -> int:
        named = {"smallest": min(self.ks), "largest": max(self.ks), **{str(k): k for k in self.ks}}
        if name.casefold() not in named:
            listed = ", ".join(map(str, self.ks))
            hint = f"Add it to method.k, or use one of: {listed}, smallest, largest."
            raise refusal(place_of(name), f"k is '{name}' here, but method.k has {listed}", hint)
        return named[name.casefold()]

    def feature(self, name: str) -> int:
        """A feature's index, from its name or its number counted from 1."""
        for index, feature in enumerate(self.features):
            if name.casefold() in (
                str(index + 1),
                feature.name.casefold(),
                feature.short.casefold(),
            ):
                return index
        raise UnknownNameError(place_of(name), name, "feature", (f.name for f in self.features))
