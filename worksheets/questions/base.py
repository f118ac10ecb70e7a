"""What every kind of question provides."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from worksheets.blocks import Blank, Block, Plot
from worksheets.fields import Conditional, Prose, Text, Trait, derived
from worksheets.lesson.facts import Facts
from worksheets.lesson.lattice import Probe
from worksheets.lesson.placeholders import Names
from worksheets.lesson.setup import AS_WRITTEN, Reading, Setup
from worksheets.problems import Problems

EACH = Text("each")
LARGEST = Text("largest")


class Space(NamedTuple):
    """Where a student answers: short blanks beside the question, blocks below, and last blanks."""

    blanks: tuple[Blank, ...] = ()
    blocks: tuple[Block, ...] = ()
    closing: tuple[Blank, ...] = ()


class Cell(NamedTuple):
    """One closed answer in a marking grid. A `detail` is left off a grid that is too wide."""

    head: str
    value: str
    under: str = ""  # a second, shorter answer in the same cell
    under_head: str = ""
    detail: bool = False


class Question(Conditional):
    """A question's methods all read the same solved version, so sheet and key cannot disagree."""

    #: The traits that a lesson must have for this kind to make sense.
    needs: ClassVar[tuple[Trait, ...]] = ()

    text: Prose = Field([], description="The question. Most kinds have a default.")
    sample: Prose = Field([], description="A sample written answer. It adds ruled lines.")
    accept: Prose = Field([], description="What else to accept in a written answer.")
    lines: int = Field(2, ge=0, le=40, description="Ruled lines for a written answer.")
    marks: int | None = Field(None, ge=1, le=100, description="Marks, totaled on sheet and key.")
    numbered: bool = Field(True, description="Whether it takes the next question number.")
    variation: SkipJsonSchema[Any] = derived(AS_WRITTEN, "variation")  # set by a what-if

    @property
    def closed(self) -> bool:
        """Whether the product computes an answer."""
        return True

    def bind(self, setup: Setup, problems: Problems) -> Iterator[Self]:
        """The question with its references checked and resolved, once for each repetition."""
        return (self.model_copy(update=update) for update in _bindings(self, setup, problems))

    def names(self) -> Names:
        """What `point` and `k` stand for in this question's prose."""
        return {}

    def readings(self, setup: Setup) -> list[Reading]:
        """The votes that its answer rests on."""
        return []

    def probe(self, setup: Setup) -> Probe | None:
        """Its answer for many versions at once, if that is not a single vote."""
        return None

    def needs_every_example(self) -> bool:
        """Whether it is out of reach for a student who has only the support rows."""
        return False

    def examples_named(self) -> list[str]:
        """The ids that its prompt expects to find on the sheet."""
        return []

    def points_served(self) -> list[str]:
        """The points that it is only working space for."""
        return []

    def left_off_the_plot(self) -> list[str]:
        return []

    def identity(self, setup: Setup) -> tuple[object, ...]:
        """What its closed answer rests on, apart from wording. Version codes fingerprint this."""
        return (vars(self)["kind"], *self.names().values(), *self.readings(setup))

    def lead(self, facts: Facts) -> list[str]:
        """Computed sentences that come before the prompt, whoever wrote it."""
        return []

    def default_prompt(self, facts: Facts) -> str:
        return ""

    def instructions(self, facts: Facts) -> list[str]:
        """Computed sentences that follow the prompt, whoever wrote it."""
        return []

    def space(self, facts: Facts) -> Space:
        return Space()

    def answer(self, facts: Facts) -> str:
        """The closed answer, as it is read aloud."""
        return ""

    def answer_blocks(self, facts: Facts) -> list[Block]:
        """Any table or figure that is part of the answer."""
        return []

    def working(self, facts: Facts) -> list[Block]:
        """Working that the key's table for each new point does not already show."""
        return []

    def cells(self, facts: Facts) -> list[Cell]:
        """Its answer in a class set's marking grid, if that differs between versions."""
        return []

    def marking_figures(self, facts: Facts) -> list[Plot]:
        """An answer that a class set's key can show only as a picture for each version."""
        return []


class Unanswered(Question):
    """A kind with no computed answer."""

    @property
    def closed(self) -> bool:
        return False


def _bindings(question: Question, setup: Setup, problems: Problems) -> Iterator[dict[str, Text]]:
    """Each way to resolve the question's `point` and `k` fields."""
    choices: dict[str, list[str]] = {}
    every = {"point": [point.id for point in setup.new_points], "k": list(map(str, setup.ks))}
    for field, lookup in (("point", setup.point), ("k", setup.k)):
        if isinstance(typed := getattr(question, field, None), Text):
            choices[field] = every[field] if typed.casefold() == EACH else []
            if not choices[field]:
                with problems.gathered():
                    choices[field] = [str(lookup(typed))]
    for values in product(*choices.values()):
        yield {
            field: Text.at(value, question.place)
            for field, value in zip(choices, values, strict=True)
        }


class AboutPoint(Question):
    needs: ClassVar[tuple[Trait, ...]] = ("new_points",)

    point: Text = Field(EACH, description="A new point's id, or `each` to ask about every one.")

    def names(self) -> Names:
        return {"point": self.point}

    def ask(self, facts: Facts, key: str, **values: str) -> str:
        """A fixed prompt that names the point and its position."""
        at = facts.at(facts.row(self.point).at)
        return facts.words(f"ask.{key}", None, point=self.point, at=at, **values)


class AboutVote(AboutPoint):
    k: Text = Field(LARGEST, description="A value in method.k, `smallest`, `largest` or `each`.")

    def names(self) -> Names:
        return {"point": self.point, "k": self.k}


def alphabetical_order(texts: Sequence[str]) -> list[int]:
    """A trace of their order, for a fingerprint, that mending a typo will rarely change."""
    return sorted(range(len(texts)), key=lambda place: texts[place].casefold())


def label_blank(facts: Facts, caption: str = "") -> Blank:
    """A blank long enough for any answer."""
    setup = facts.setup
    longest = max(len(facts.label(label)) for label in setup.labels) + setup.answer_places
    return Blank(
        caption or facts.words(f"blank.{setup.method.predict}"), min(max(longest + 1, 7), 24)
    )


def ids_blank(facts: Facts, key: str, count: int) -> Blank:
    longest = max(len(example.id) for example in facts.setup.examples)
    return Blank(facts.words(f"blank.{key}"), max(count * (longest + 2), 4))
