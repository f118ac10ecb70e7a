"""Where each example and new point may fall in the versions of a class set."""

from collections.abc import Set
from fractions import Fraction
from math import ceil, floor

from worksheets.fields import Text
from worksheets.lesson.lattice import NOT_RATED_CELL
from worksheets.lesson.setup import Feature, Point, Setup, read_number
from worksheets.problems import Problems, UnknownNameError, refusal
from worksheets.spec.model import VersionsSpec

Cells = tuple[tuple[int, int], ...]  # the first and last grid cell, for each feature
CellRanges = tuple[Cells, ...]  # for the examples, then the points


def _cell(feature: Feature, value: object) -> int:
    if value is None:
        return NOT_RATED_CELL
    if feature.categories:
        return feature.categories.index(value)
    return int((value - feature.low) // feature.step)  # type: ignore[operator]


def read_ranges(
    spec: VersionsSpec, setup: Setup, pinned: Set[str], problems: Problems
) -> CellRanges:
    """By default an example stays near where it was written, and a new point among the examples."""
    rows = (*setup.examples, *setup.points)
    names = {
        str(name).casefold() for row in rows for name in (row.id, row.label) if name is not None
    }
    given: dict[str, Cells] = {}
    for name, ends in spec.ranges.items():
        with problems.gathered():
            if name not in names:
                raise UnknownNameError(name.place, name, "label or id", sorted(names))
            given[name] = _given(name, ends, setup)
    written = [[_cell(*pair) for pair in zip(setup.features, row.at, strict=True)] for row in rows]
    extent = [(min(column), max(column)) for column in zip(*written, strict=True)]

    def cells(row: Point, at: list[int]) -> Cells:
        if row.id in pinned:
            return tuple((cell, cell) for cell in at)
        own = given.get(row.id.casefold()) or given.get(str(row.label).casefold())
        if setup.ratings:  # a gap stays a gap, and a rating moves by a step
            top = setup.features[0].cells - 1
            own = own or tuple((max(cell - 1, 0), min(cell + 1, top)) for cell in at)
            pairs = zip(at, own, strict=True)
            return tuple((cell, cell) if cell == NOT_RATED_CELL else ends for cell, ends in pairs)
        if own:
            return own
        found = []
        for feature, cell, (first, last) in zip(setup.features, at, extent, strict=True):
            reach = max(2, (last - first) // 6)
            low, high = (first - 1, last + 1) if row.label is None else (cell - reach, cell + reach)
            if feature.categories:
                low, high = first, last
            found.append((max(low, 0), min(high, feature.cells - 1)))
        return tuple(found)

    return tuple(map(cells, rows, written))


def _given(name: Text, ends: list[list[Text]], setup: Setup) -> Cells:
    if setup.method.distance == "hamming":
        raise refusal(name.place, "categories have no range", "Remove `ranges`.")
    if len(ends) != len(setup.features):
        hint = "Give [lowest, highest] for each feature, such as [[0, 5], [2, 8]]."
        raise refusal(name.place, f"'{name}' needs {len(setup.features)} ranges", hint)
    cells = []
    for feature, pair in zip(setup.features, ends, strict=True):
        low, high = (Fraction(read_number(end) - feature.low) / feature.step for end in pair)
        if not 0 <= ceil(low) <= floor(high) < feature.cells:
            grid = f"{float(feature.low):g} to {float(feature.high):g}"
            hint = (
                f"Put the lower end first and stay within {grid}, or widen the feature's `range`."
            )
            raise refusal(pair[0].place, f"this range does not fit {feature.name}", hint)
        cells.append((ceil(low), floor(high)))
    return tuple(cells)
