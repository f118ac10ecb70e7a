"""The keys of a lesson spec. These models check its shape and give the JSON Schema."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from knn_core.method import Distance, Predict, Scaling, Ties, Weights
from worksheets.fields import Choice, Conditional, Prose, Spec, Text, Texts
from worksheets.intent import AnyCondition
from worksheets.lesson.clusters import POINTS_PER_CLASS, SPREADS
from worksheets.lesson.counting import Counted
from worksheets.questions import AnyQuestion
from worksheets.spec.data import DataSpec

MOST_EXAMPLES, MOST_POINTS, MOST_FEATURES, MOST_KS, MOST_PAGES = 500, 60, 30, 25, 100
NOT_RATED = "?"
Range = Annotated[list[Text], Field(min_length=2, max_length=2)]


class FeatureSpec(Spec):
    """Something measured about every example. A bare name will do."""

    name: Text = Field(description="Its name in sentences and on axes.")
    short: Text | None = Field(None, description="A shorter name for table headings.")
    range: Range | None = Field(
        None, description="[lowest, highest], for plots, maps and versions."
    )
    step: Text | None = Field(None, description="The grid's step. Default: as fine as the data.")
    counts: Choice[Counted] | None = Field(None, description="What it counts in a text.")

    @classmethod
    def from_text(cls, text: Text) -> dict[str, Any]:
        return {"name": text}


class MethodSpec(Spec):
    """How the nearest neighbors are found and how they decide."""

    distance: Choice[Distance] = Field("manhattan", description="How nearness is measured.")
    k: Texts = Field([Text("1")], min_length=1, max_length=MOST_KS, description="One k or several.")
    scaling: Choice[Scaling] = Field("none", description="Scaling, fitted on the examples only.")
    weights: Choice[Weights] = Field("equal", description="How much each neighbor's vote counts.")
    predict: Choice[Predict] = Field("label", description="A label, or the mean of numeric labels.")
    ties: Choice[Ties] = Field("all", description="The classroom tie rule, or scikit-learn's.")


class NewPointSpec(Spec):
    """A point for students to label."""

    id: Text = Field(description="Its name on the page, exactly as typed.")
    at: Texts = Field(description="One value for each feature.")


class ExampleSpec(NewPointSpec):
    """A point whose label is known."""

    label: Text = Field(description="Its label, exactly as typed.")


class Center(Spec):
    """The middle of one label's cluster."""

    label: Text = Field(description="The label, exactly as typed.")
    at: Texts = Field(description="One value for each feature.")


class Clusters(Spec):
    """Made-up examples, numbered from 1, in place of `examples`."""

    centers: list[Center] = Field(min_length=1, max_length=12, description="One for each label.")
    per_class: int = Field(
        10, ge=POINTS_PER_CLASS[0], le=POINTS_PER_CLASS[-1], description="Points for each label."
    )
    spread: int = Field(3, ge=SPREADS[0], le=SPREADS[-1], description="How far they scatter.")
    seed: Text = Field(Text("1"), description="Change it to draw other points.")


def _rating(value: object) -> object:
    if isinstance(value, Text) and value in ("-", "–"):
        return Text.at(NOT_RATED, value.place)
    return value


class User(Spec):
    """One row of ratings."""

    id: Text = Field(description="Their name on the page.")
    at: list[Annotated[Text, BeforeValidator(_rating)]] = Field(
        description="A rating for each item, or - where there is none."
    )


class RatingsSpec(Spec):
    """A table of ratings with gaps, in place of `features`, `examples` and `new_points`."""

    items: Texts = Field(min_length=2, max_length=MOST_FEATURES, description="What is rated.")
    users: list[User] = Field(min_length=2, max_length=MOST_POINTS, description="Who rates.")
    scale: Range = Field([Text("1"), Text("5")], description="The lowest and highest rating.")


class Nouns(Spec):
    """What the examples are."""

    item: Text = Field(description="One of them, such as `message`.")
    items: Text = Field(description="Several, such as `messages`.")


class WorkedExample(Spec):
    """The distance that is worked out in the opening box and on the board."""

    start: Text = Field(alias="from", description="An example's id.")
    end: Text = Field(alias="to", description="The id of an example or a new point.")


class Opening(Spec):
    """The box that opens the worksheet. The worked example and tie rule follow its text."""

    heading: Text = Field(description="The box's heading.")
    text: Prose = Field(description="What the program is and how it decides.")
    examples_heading: Text | None = Field(None, description="The heading over the examples.")


class Part(Conditional):
    """A lettered section of the worksheet."""

    title: Text = Field(description="Its heading, after the letter.")
    intro: Prose = Field([], description="Text before the first question.")
    new_page: bool = Field(False, description="Whether it starts a new page.")
    questions: dict[Text, AnyQuestion] = Field({}, description="Its questions in order, by name.")


class Task(Conditional):
    """Extra work that the teacher sets aloud."""

    text: Prose = Field(description="The task.")
    sample: Prose = Field(description="A sample answer.")
    accept: Prose = Field([], description="What else to accept.")
    map: bool = Field(False, description="Whether marking it needs the map of every answer.")


class Support(Spec):
    """A shorter route through the sheet. Its questions must be answerable from its rows."""

    rows: Texts = Field([], description="The examples that these students use.")
    questions: Texts = Field([], description="The names of the questions that they answer.")
    text: Prose = Field([], description="What the teacher does for them.")


class Step(Spec):
    """One row of the run-of-show."""

    minutes: Text = Field(description="Its length, or `rest` for what the other steps leave.")
    teacher: Prose = Field(description="What the teacher does and says.")
    students: Prose = Field(description="What the students do.")


class WhatIf(Conditional):
    """Something that may come up, and what to do."""

    situation: Text = Field(description="What happens.")
    response: Prose = Field(description="What to say or do.")


class Teacher(Spec):
    """The run-of-show. A section that is left out comes from the template."""

    goal: Prose = Field([], description="What students can do by the end.")
    preparation: Prose = Field([], description="How long it takes to get ready.")
    technology: Prose = Field([], description="Any devices or calculators.")
    independence: Prose = Field([], description="How much students manage alone.")
    materials: Prose = Field([], description="What the room needs.")
    background: Prose = Field([], description="The idea, for a teacher who is new to it.")
    before_the_bell: Prose = Field([], description="Tick-box items, after copies and board.")
    board: Prose = Field([], description="The exact text for the board.")
    script: Prose = Field([], description="The opening, to read aloud.")
    schedule: dict[Text, Step] = Field({}, description="The steps in order, by name.")
    what_if: dict[Text, WhatIf] = Field({}, description="Likely questions and mistakes, by name.")
    discussion: Prose = Field([], description="Questions worth asking the class.")
    notes: Prose = Field([], description="Prompts over the ruled space for the teacher's notes.")


class VersionsSpec(Spec):
    """What varies between the sheets of a class set."""

    pinned: Texts = Field([], description="Ids that stay put, besides the worked example's.")
    ranges: dict[Text, list[Range]] = Field(
        {}, description="For a label or an id: [lowest, highest] for each feature."
    )


def _as_is(value: object) -> object:
    return value


Features = Annotated[
    list[FeatureSpec], BeforeValidator(_as_is, json_schema_input_type=list[Text | FeatureSpec])
]


class LessonSpec(Spec):
    """A nearest-neighbor lesson."""

    format: Text = Field(description="The version of this file format: 1.")
    id: Text = Field(description="A short name, used in footers and for the output folder.")
    extends: Text | None = Field(None, description="A bundled id, a file here, or `template`.")
    title: Text = Field(description="The title on every document.")
    subtitle: Text | None = Field(None, description="A line under the title.")
    subject: Text | None = Field(None, description="The school subject, for footers.")
    ages: Text | None = Field(None, description="Who it is for, such as `14–18`.")
    teaches: Text | None = Field(None, description="One line for the list of lessons.")
    order: int | None = Field(None, ge=1, description="Its place in a unit.")
    minutes: int = Field(50, ge=1, le=600, description="The lesson's length.")
    pages: int | None = Field(None, ge=1, le=MOST_PAGES, description="The worksheet's page limit.")
    nouns: Nouns = Field(description="What the examples are called.")
    features: Features = Field([], max_length=MOST_FEATURES, description="The features.")
    method: MethodSpec = Field(
        default_factory=MethodSpec.model_construct, description="The method."
    )
    examples: list[ExampleSpec] = Field([], max_length=MOST_EXAMPLES, description="Labeled points.")
    new_points: list[NewPointSpec] = Field(
        [], max_length=MOST_POINTS, description="Points to label."
    )
    test_set: list[ExampleSpec] = Field([], max_length=MOST_POINTS, description="Rows to score on.")
    data: DataSpec | None = Field(None, description="A table to draw the points from.")
    clusters: Clusters | None = Field(None, description="Draw the examples at random.")
    ratings: RatingsSpec | None = Field(None, description="For a recommendation lesson.")
    worked_example: WorkedExample | None = Field(
        None, description="Default: the first two examples."
    )
    opening: Opening | None = Field(None, description="The worksheet's opening box.")
    parts: dict[Text, Part] = Field({}, description="The worksheet's parts in order, by name.")
    intent: dict[Text, AnyCondition] = Field({}, description="What must be true, by name.")
    versions: VersionsSpec = Field(
        default_factory=VersionsSpec.model_construct, description="Class sets."
    )
    support: Support | None = Field(None, description="For students who need less.")
    challenge: Task | None = Field(None, description="For students who need more.")
    early_finishers: dict[Text, Task] = Field({}, description="Extra tasks, by name.")
    teacher: Teacher = Field(
        default_factory=Teacher.model_construct, description="The run-of-show."
    )
