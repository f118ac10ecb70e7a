"""The keys of a project's spec. What it leaves out comes from `templates/project/template.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from worksheets.fields import Choice, Prose, Spec, Text, one_or_more
from worksheets.spec.data import TableSpec
from worksheets.spec.model import Task, Teacher

MOST_K = 50


class ProjectData(TableSpec):
    """A table whose every row is used."""

    name: Text | None = Field(None, description="What the pages call it. Default: the file's name.")
    about: Text | None = Field(None, description="A sentence or two on what was measured.")
    credit: Text | None = Field(None, description="Who collected it, and its license.")
    seed: Text | None = Field(None, description="Change it to deal another test set and folds.")


class ProjectMethod(Spec):
    """scikit-learn's default classifier."""

    k: int = Field(5, ge=1, le=MOST_K, description="The k that students start with.")
    largest_k: int = Field(25, ge=2, le=MOST_K, description="Lowered if the table is too small.")
    distance: Choice[Literal["euclidean"]] = Field("euclidean", description="Straight-line.")
    ties: Choice[Literal["exactly-k"]] = Field("exactly-k", description="scikit-learn's rule.")


class ProjectStep(Spec):
    """The words of one step. Its tables, figures and code are computed."""

    title: Text = Field(description="Its heading, after the number.")
    task: Prose = Field([], description="What students do.")
    question: Prose = Field([], description="What they answer in writing.")
    sample: Prose = Field([], description="A sample answer.")
    accept: Prose = Field([], description="What else to accept.")
    lines: int = Field(2, ge=1, le=20, description="Ruled lines for the answer.")


class Criterion(Spec):
    """One section of the report."""

    title: Text = Field(description="Its name.")
    text: Prose = Field(description="What students put in it.")
    marks: int = Field(ge=1, le=100, description="What it is worth.")
    sample: Prose = Field(description="What the marker looks for.")


class ProjectSpec(Spec):
    """A nearest-neighbor project in scikit-learn."""

    format: Text = Field(description="The version of this file format: 1.")
    kind: Choice[Literal["project"]] = Field("project", description="Leave out for a paper lesson.")
    id: Text = Field(description="A short name, used in footers and for the output folder.")
    extends: Text | None = Field(None, description="A bundled project's id, or a file here.")
    title: Text = Field(description="The title on every document.")
    subtitle: Text | None = Field(None, description="A line under the title.")
    subject: Text | None = Field(None, description="The school subject, for footers.")
    ages: Text | None = Field(None, description="Who it is for, such as `16–18`.")
    teaches: Text | None = Field(None, description="One line for the list of lessons.")
    order: int | None = Field(None, ge=1, description="Its place in a unit.")
    minutes: int = Field(100, ge=1, le=600, description="The time in class.")
    data: Annotated[list[ProjectData], one_or_more(ProjectData)] = Field(
        [], max_length=2, description="One table, or two: the second is for steps 7 to 9."
    )
    method: ProjectMethod = Field(
        default_factory=ProjectMethod.model_construct, description="The method."
    )
    opening: Prose = Field([], description="The handout's opening box.")
    steps: dict[Text, ProjectStep] = Field({}, description="The ten steps' words, by name.")
    report: dict[Text, Criterion] = Field({}, description="The report's sections, by name.")
    oral: dict[Text, Task] = Field({}, description="Questions to answer aloud, by name.")
    extension: Task | None = Field(None, description="For students who need more.")
    teacher: Teacher = Field(
        default_factory=Teacher.model_construct, description="The run-of-show."
    )

    def step(self, name: str) -> ProjectStep:
        return self.steps[Text(name)]
