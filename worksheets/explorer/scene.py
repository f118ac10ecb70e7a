"""One state of the explorer, solved."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import isqrt, sqrt
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from knn_core import Exact, Model, UndefinedError, Vote, decision_regions
from knn_core.bulk import is_vectorized
from knn_core.method import Distance, Scaling
from knn_core.numbers import decimal_places
from worksheets.blocks import CLASS_SHAPES
from worksheets.explorer.datasets import Dataset
from worksheets.explorer.quick import QuickMeasure
from worksheets.fields import Text
from worksheets.lesson.axes import MOST_STRETCH, ticks
from worksheets.lesson.clusters import POINTS_PER_CLASS, SPREADS, draw_clusters
from worksheets.lesson.setup import Feature, Point, Values, read_number
from worksheets.problems import InputError, Place, refusal
from worksheets.wording import wording_for

MOST_K, MOST_ADDED = 15, 100
# How many distances one shading of the regions may take, in bulk and one at a time.
_BULK_DISTANCES, _SINGLE_DISTANCES = 800_000, 40_000
# Cells across the raster. Scaled values are larger, and a finer one would not fit in 64 bits.
_MOST_CELLS, _MOST_CELLS_SCALED = 160, 80


class Settings(BaseModel):
    """What an address says about the data and the method. `None` is the dataset's own choice.

    `add` is points as `x_y_label`, with the label's number from 0; `remove` is row numbers from
    0. Both are joined by `~`.
    """

    model_config = ConfigDict(frozen=True)

    data: str = "random-fruit"
    k: Annotated[int, Field(ge=1, le=MOST_K)] | None = None
    points: int = Field(20, ge=POINTS_PER_CLASS[0], le=POINTS_PER_CLASS[-1])
    spread: int = Field(3, ge=SPREADS[0], le=SPREADS[-1])
    seed: str = Field("1", max_length=40)
    distance: Distance | None = None
    scaling: Scaling | None = None
    add: str = Field("", pattern=r"^([^_~]+_[^_~]+_[0-9]{1,3}(~|$))*$", max_length=5_000)
    remove: str = Field("", pattern=r"^([0-9]{1,3}(~|$))*$", max_length=2_500)


def _unusable(message: str) -> InputError:
    return refusal(Place("link"), message, "Check the link, or start again from the Explore tab.")


def read_point(typed: Sequence[str], features: Sequence[Feature]) -> Values:
    """The grid point nearest to two typed numbers."""
    if len(typed) != len(features):
        raise _unusable("a position is two numbers")
    values = (read_number(Text(each), "a position") for each in typed)
    return tuple(
        f.value(min(max(round(Fraction(value - f.low) / f.step), 0), f.cells - 1))
        for f, value in zip(features, values, strict=True)
    )


class Scene:
    """The examples on screen and the method that reads them. Its methods return JSON."""

    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self.dataset, self.settings, self._words = dataset, settings, wording_for("en")
        self._rows = self._edited_rows()
        self.examples = list(self._rows.values())
        self.k = min(settings.k or dataset.k, len(self.examples))
        own = dataset.method
        self._choices: dict[str, list[str]] = {
            "distance": list(dict.fromkeys(("euclidean", "manhattan", own.distance))),
            "scaling": list(dict.fromkeys(("none", "min-max", own.scaling))),
        }
        chosen = settings.model_dump(include=set(self._choices), exclude_none=True)
        for name, value in chosen.items():
            if value not in self._choices[name]:
                raise _unusable(f"{value} {name} is not offered for this data")
        self.method = replace(own, **chosen)
        # Numbered in sorted order, which is the order that `ties: exactly-k` goes by.
        self._labels = sorted(dataset.labels)
        self._codes = [self._labels.index(example.label) for example in self.examples]
        self._quick = QuickMeasure(dataset.features, self.examples, self.method)
        try:
            self._model = Model(self._quick.rows, self._codes, self._quick.method)
        except UndefinedError as error:
            raise _unusable(f"one point cannot be compared: {error}") from None

    def _edited_rows(self) -> dict[int, Point]:
        """The examples by row number, which stays the same when others are removed."""
        data, settings = self.dataset, self.settings
        rows = list(data.examples) or list(
            draw_clusters(
                data.features, data.centers, settings.points, settings.spread, settings.seed
            )
        )
        added = [each.split("_") for each in settings.add.split("~") if each]
        if len(added) > MOST_ADDED:
            message = f"at most {MOST_ADDED} points can be added"
            raise refusal(Place("link"), message, "Undo your changes to start again.")
        taken = {row.id for row in rows}
        names = (name for name in map(str, count(len(rows) + 1)) if name not in taken)
        for *at, label in added:
            if int(label) >= len(data.labels):
                raise _unusable("an added point has a label that this data lacks")
            rows.append(Point(next(names), read_point(at, data.features), data.labels[int(label)]))
        removed = {int(each) for each in settings.remove.split("~") if each}
        kept = {number: row for number, row in enumerate(rows) if number not in removed}
        if not kept:
            raise refusal(Place("link"), "the last point cannot be removed", "Add another first.")
        return kept

    def _axis(self, feature: Feature) -> dict[str, Any]:
        marks = ticks(feature.low, feature.high, feature.step)
        places = max(map(decimal_places, marks))
        return {
            "name": feature.name[0].upper() + feature.name[1:],
            "low": float(feature.low),
            "high": float(feature.high),
            "step": float(feature.step),
            "places": feature.places,
            "ticks": [(float(mark), self._words.number(mark, places)) for mark in marks],
        }

    def drawing(self) -> dict[str, Any]:
        """Everything on the plot that stays put while the star moves."""
        data, (x, y), (x_span, y_span) = self.dataset, self.dataset.features, self._quick.spans
        aspect = x_span and y_span and ((y.high - y.low) / y_span) / ((x.high - x.low) / x_span)
        to_scale = 1 / MOST_STRETCH <= aspect <= MOST_STRETCH
        return {
            "title": data.title,
            "drawn": bool(data.centers),
            "settings": {
                **self.settings.model_dump(),
                "k": self.k,
                "distance": self.method.distance,
                "scaling": self.method.scaling,
            },
            "most_k": min(MOST_K, len(self.examples)),
            "choices": self._choices,
            "axes": [self._axis(x), self._axis(y)],
            "aspect": float(aspect) if to_scale else 0.7,
            "caption": "" if to_scale else self._words.phrase("figures.unequal_steps"),
            "labels": [
                {"name": name, "shape": CLASS_SHAPES[index % len(CLASS_SHAPES)]}
                for index, name in enumerate(data.labels)
            ],
            "points": [
                {"row": row, "id": id_, "at": _floats(at), "label": data.labels.index(label)}
                for row, (id_, at, label) in self._rows.items()
            ],
            "measure": "Similarity" if self.method.is_similarity else "Distance",
        }

    def regions(self) -> list[list[int]]:
        """A square raster of label numbers, -1 for undecided, bottom row first."""
        budget = _BULK_DISTANCES if is_vectorized(self._quick.method) else _SINGLE_DISTANCES
        finest = _MOST_CELLS if self.method.scaling == "none" else _MOST_CELLS_SCALED
        cells = min(isqrt(budget // len(self.examples)), finest)
        x, y = self.dataset.features
        corners = self._quick.whole((x.low, y.low)), self._quick.whole((x.high, y.high))
        bounds = list(zip(*corners, strict=True))
        (raster,) = decision_regions(
            self._quick.rows, self._codes, self._model.method, bounds, [self.k], cells
        ).values()
        shown = [*map(self.dataset.labels.index, self._labels), -1]
        return [[shown[code] for code in row] for row in raster.tolist()]

    def answer(self, at: Values) -> dict[str, Any]:
        """The star's neighbors with their distances, the votes, and the label."""
        labels = self.dataset.labels
        try:
            ranking = self._model.rank(self._quick.whole(at))
        except UndefinedError as error:
            blank: dict[str, Any] = {"neighbors": [], "votes": [], "label": None, "reach": None}
            return {"at": _floats(at), **blank, "note": f"There is no answer here: {error}."}
        vote = ranking.vote(self.k)
        distances = [self._quick.distance(ranking.distances[row]) for row in vote.neighbors]
        texts = self._told_apart(distances)
        total = sum(vote.tally.values())
        shares = [vote.tally.get(self._labels.index(label), 0) / total for label in labels]
        return {
            "at": _floats(at),
            "neighbors": [
                {"point": row, "distance": text}
                for row, text in zip(vote.neighbors, texts, strict=True)
            ],
            "votes": [
                {"share": float(share), "text": self._score(vote, label, share)}
                for label, share in zip(labels, shares, strict=True)
            ],
            "label": None if vote.answer is None else labels.index(self._labels[vote.answer]),
            "reach": self._reach(distances[-1]),
            "note": " ".join(self._ties(vote, texts[-1])),
        }

    def _score(self, vote: Vote, label: str, share: Any) -> str:
        if self.method.weights == "equal":
            return str(vote.tally.get(self._labels.index(label), 0))
        return f"{self._words.number(Fraction(share) * 100, 0)}%"

    def _told_apart(self, distances: list[Exact]) -> list[str]:
        """Distances with enough decimals that unequal ones do not look like a tie."""
        values = [round(float(distance), 12) for distance in distances]
        places = max(map(decimal_places, distances)) if not self.method.needs_rounding else 2
        while len({round(value, places) for value in values}) < len(set(values)):
            places += 1
        return [self._words.number(distance, places) for distance in distances]

    def _reach(self, distance: Exact) -> dict[str, Any] | None:
        """The outline of all that is as near as the farthest voter."""
        if self.method.is_similarity or not all(self._quick.spans):
            return None
        radius = sqrt(distance) if self.method.distance == "squared-euclidean" else float(distance)
        shape = "diamond" if self.method.distance == "manhattan" else "ellipse"
        return {"shape": shape, "radii": [radius * float(span) for span in self._quick.spans]}

    def _ties(self, vote: Vote, distance: str) -> list[str]:
        words, exactly_k = self._words, self.method.ties == "exactly-k"
        said = []
        if vote.tied:
            sure = sum(row not in vote.tied for row in vote.neighbors)
            tie = words.phrase("ties.place_first_listed" if exactly_k else "ties.place")
            names = "Points " + words.join(self.examples[row].id for row in vote.tied)
            said.append(tie.format(ids=names, place=words.ordinal(sure + 1), distance=distance))
        if vote.drawn:
            drawn = words.join(self._labels[code] for code in vote.drawn)
            said.append(words.phrase("ties.draw").format(labels=drawn))
            if vote.answer is None or exactly_k:
                said.append(words.phrase("ties.sorts_first" if exactly_k else "ties.undecided"))
            else:
                decider = next(row for row in vote.neighbors if self._codes[row] == vote.answer)
                said.append(words.phrase("ties.decider").format(id=self.examples[decider].id))
        return said


def _floats(at: Values) -> list[float]:
    return [float(value) for value in at]
