"""One version of a lesson in one language: the source of every printed word and number."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from knn_core import Exact, Ranking, Vote
from knn_core.numbers import decimal_places
from worksheets.fields import Text
from worksheets.lesson.setup import AS_WRITTEN, Point, Reading, Setup, Values, Variation
from worksheets.lesson.version import Version
from worksheets.memo import Memo
from worksheets.wording import Wording

T = TypeVar("T")
HandingOut = Literal["single", "versions", "roster"]
#: In text for a whole class: what to print for a fact that differs from sheet to sheet.
StandIn = Callable[[Callable[["Facts"], str]], str]


class Outline(NamedTuple):
    """What prose can refer to besides the numbers."""

    id: str
    title: Text
    minutes: int
    nouns: tuple[Text, Text]
    questions: Mapping[str, tuple[str, ...]]  # each name's printed numbers
    parts: Mapping[str, str]  # each name's letter
    read_aloud: tuple[str, ...]
    reasoning: tuple[str, ...]
    support_rows: tuple[str, ...]
    support_questions: tuple[str, ...]
    on_support_sheet: frozenset[str]  # by name, unnumbered entries too
    worked_example: tuple[str, str]
    pinned: frozenset[str]
    to_plot: frozenset[str]  # rows that students add to the plot themselves
    answers: Mapping[str, tuple[Callable[["Facts"], str], ...]]  # each closed question's, in words


@dataclass(eq=False)
class Voice:
    """How a lesson is told for one kind of sheet. All the versions of a class share one."""

    setup: Setup
    outline: Outline
    wording: Wording
    translate: Callable[[str], str] = str
    handing_out: HandingOut = "single"
    support: bool = False
    class_name: str = ""
    memory: dict[Hashable, Any] = field(default_factory=dict)

    @property
    def class_set(self) -> bool:
        return self.handing_out != "single"

    @cached_property
    def traits(self) -> frozenset[str]:
        return self.setup.traits.union(["class_set"] * self.class_set, ["support"] * self.support)

    @cached_property
    def examples_vary(self) -> bool:
        return not self.outline.pinned.issuperset(example.id for example in self.setup.examples)

    @cached_property
    def nouns(self) -> dict[str, str]:
        item, items = map(self.translate, self.outline.nouns)
        return {
            "item": item,
            "items": items,
            "Item": capitalized(item),
            "Items": capitalized(items),
        }

    @cached_property
    def phrases(self) -> Memo[str, str]:
        """The fixed phrases that take no values."""
        return Memo(lambda key: self.wording.phrase(key).format(**self.nouns))

    def value(self, index: int, value: Any) -> str:
        feature = self.setup.features[index]
        if value is None:
            return "–"
        if feature.categories:
            return self.translate(value)
        return self.wording.number(value, max(feature.places, decimal_places(value)))

    @cached_property
    def values(self) -> Memo[Values, tuple[str, ...]]:
        return Memo(lambda at: tuple(map(self.value, range(len(at)), at)))

    @cached_property
    def positions(self) -> Memo[Values, str]:
        return Memo(lambda at: self.wording.point(self.values[at]))

    @cached_property
    def shown(self) -> tuple[int, ...]:
        """The rows of the examples that this sheet prints."""
        rows = self.outline.support_rows if self.support else ()
        examples = self.setup.examples
        return tuple(i for i, example in enumerate(examples) if not rows or example.id in rows)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class Facts:
    """Reads one version's numbers and words them.

    `reads` counts the uses of numbers that differ between versions. Whatever is built without
    raising it is true of every sheet in a class set, and is built only once.
    """

    def __init__(self, voice: Voice, version: Version, stand_in: StandIn | None = None) -> None:
        self.voice, self._version = voice, version
        self.setup, self.outline, self.wording = voice.setup, voice.outline, voice.wording
        self.reads = 0
        self.stand_in = stand_in

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        """`build()`, reused for the other versions if it read no numbers of this one."""
        known: T | None = self.voice.memory.get(key)
        if known is None:
            before = self.reads
            known = build()
            if self.reads == before:
                self.voice.memory[key] = known
        return known

    @property
    def version(self) -> Version:
        self.reads += 1
        return self._version

    def row(self, name: str) -> Point:
        self.reads += name not in self.outline.pinned
        return self._version.rows[self.setup.index[name]]

    def examples(self, variation: Variation = AS_WRITTEN) -> tuple[Point, ...]:
        self.reads += self.voice.examples_vary
        return variation.examples(self._version.examples)

    def ranking(self, point: str, variation: Variation = AS_WRITTEN) -> Ranking:
        return self.version.rankings(variation)[self.setup.point_index(point)]

    def vote(self, reading: Reading) -> Vote:
        return self.ranking(reading.point, reading.variation).vote(reading.k)

    def words(self, key: str, n: int | None = None, **values: object) -> str:
        """A fixed phrase, filled in. `n` picks the plural form, and {count} spells it out."""
        if n is not None:
            values.update(n=n, count=self.wording.count(n))
        elif not values:
            return self.voice.phrases[key]
        return self.wording.phrase(key, n).format(**self.voice.nouns, **values)

    def trying(self, point: Point, examples: tuple[Point, ...]) -> "Facts":
        """The facts of a lesson like this one, with these examples and this one new point."""
        setup = replace(self.setup, examples=examples, new_points=(point,), test_set=())
        return Facts(replace(self.voice, setup=setup, memory={}), Version.as_written(setup))

    def label(self, label: Any) -> str:
        if label is None:
            return self.words("vote.undecided")
        if self.setup.method.predict == "number":
            return self.wording.number(label)
        return self.voice.translate(label)

    def answer(self, vote: Vote) -> str:
        if vote.answer is None:
            return self.words("vote.undecided")
        if self.setup.method.predict == "number":
            return self.wording.number(vote.answer, self.setup.answer_places)
        return self.voice.translate(vote.answer)

    def feature(self, index: int, short: bool = False) -> str:
        feature = self.setup.features[index]
        return self.voice.translate(feature.short if short else feature.name)

    def values(self, at: Values) -> tuple[str, ...]:
        """A row's values, each with the decimals of its column."""
        return self.voice.values[at]

    def at(self, at: Values) -> str:
        return self.voice.positions[at]

    def distance(self, ranking: Ranking, example: int) -> str:
        return self.measure(ranking, ranking.distances[example])

    def measure(self, ranking: Ranking, value: Exact) -> str:
        """A distance, or a sum of them, with the decimals that students are asked for."""
        places = ranking.model.distance_places
        if places is None and self.setup.method.distance == "manhattan":
            places = max(self.setup.places, decimal_places(value))
        return self.wording.number(value, places)
