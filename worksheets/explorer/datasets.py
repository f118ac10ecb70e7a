"""The data that the explorer offers: its own problems, and lessons that fit on a plane."""

from dataclasses import dataclass
from functools import cache

from knn_core import Method, exact
from worksheets.fields import Text
from worksheets.lesson.setup import Feature, Point, Values
from worksheets.resources import read_template
from worksheets.spec import Lesson


@dataclass(frozen=True, eq=False)
class Dataset:
    """A problem has `centers` to draw examples around; a lesson has its own `examples`."""

    id: str
    title: str
    nouns: dict[str, str]
    features: tuple[Feature, ...]
    labels: tuple[str, ...]
    method: Method
    k: int
    star: Values
    centers: tuple[tuple[str, Values], ...] = ()
    examples: tuple[Point, ...] = ()


def _feature(written: dict[str, str]) -> Feature:
    low, high = map(exact, written["range"])
    return Feature(Text(written["name"]), Text(written["short"]), low, high, exact(written["step"]))


@cache
def problems() -> dict[str, Dataset]:
    found = {}
    for name, problem in read_template("explorer.yaml").items():
        features = tuple(map(_feature, problem["features"]))
        found[name] = Dataset(
            name,
            problem["title"],
            problem["nouns"],
            features,
            labels=tuple(problem["centers"]),
            method=Method("euclidean"),
            k=5,
            star=tuple(feature.value(feature.cells // 2) for feature in features),
            centers=tuple((k, tuple(map(exact, at))) for k, at in problem["centers"].items()),
        )
    return found


def from_lesson(lesson: object) -> Dataset | None:
    """A lesson's own numbers, if it has labels and two numeric features."""
    if not isinstance(lesson, Lesson):
        return None
    setup, nouns = lesson.setup, lesson.spec.nouns
    if len(setup.features) != 2 or not setup.traits >= {"plot", "labels"}:
        return None
    return Dataset(
        lesson.id,
        lesson.title,
        {"item": nouns.item, "items": nouns.items},
        setup.features,
        setup.labels,
        setup.method,
        max(setup.ks),
        setup.points[0].at,
        examples=setup.examples,
    )
