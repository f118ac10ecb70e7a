"""A version's examples as a table and a plot."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from knn_core.numbers import decimal_places
from worksheets.blocks import CLASS_SHAPES, Axis, LegendEntry, Mark, Plot, Shape, Table
from worksheets.lesson.axes import ticks
from worksheets.lesson.facts import Facts, capitalized
from worksheets.lesson.setup import Point

_ROWS_IN_ONE_COLUMN = 16
_MOST_STRETCH = 3  # how much longer one axis may be than the other before steps are unequal


def rows_tables(facts: Facts, rows: Sequence[Point], first_heading: str) -> list[Table]:
    """Labeled rows as a table, or as up to four to set side by side when there are many."""
    count = len(facts.setup.features)
    crowded = count > 3 or len(rows) > _ROWS_IN_ONE_COLUMN
    names = (capitalized(facts.feature(index, short=crowded)) for index in range(count))
    head = (first_heading, *names, facts.words(f"sheet.{facts.setup.method.predict}"))
    lines = tuple((row.id, *facts.values(row.at), facts.label(row.label)) for row in rows)
    if len(lines) <= _ROWS_IN_ONE_COLUMN or len(head) > 5:
        return [Table(head, lines)]
    each = min(ceil(len(lines) / 3), 36)
    return [Table(head, lines[at : at + each], style="dense") for at in range(0, len(lines), each)]


def axis(facts: Facts, index: int) -> Axis:
    feature = facts.setup.features[index]
    values = ticks(feature.low, feature.high, feature.step)
    places = max(map(decimal_places, values))
    marks = tuple((float(value), facts.wording.number(value, places)) for value in values)
    return Axis(capitalized(facts.feature(index)), float(feature.low), float(feature.high), marks)


def shapes(facts: Facts) -> dict[object, Shape]:
    """Each label's marker; empty if the labels are numbers or too many to tell apart."""
    setup = facts.setup
    if setup.method.predict == "number" or len(setup.labels) > len(CLASS_SHAPES):
        return {}
    return dict(zip(setup.labels, CLASS_SHAPES, strict=False))


def mark(row: Point, shape: Shape, text: str) -> Mark:
    return Mark(float(row.at[0]), float(row.at[-1]), shape, text)


def empty_plot(facts: Facts) -> Plot:
    """The lesson's axes and legend."""

    def build() -> Plot:
        setup = facts.setup
        x, y = axis(facts, 0), axis(facts, 1) if len(setup.features) == 2 else None
        aspect, caption = 1.0, ""
        if y and setup.method.scaling == "none":
            aspect = (y.high - y.low) / (x.high - x.low)
            if not 1 / _MOST_STRETCH <= aspect <= _MOST_STRETCH:
                aspect, caption = 1.0, facts.words("figures.unequal_steps")
        legend = [LegendEntry(facts.label(label), shape) for label, shape in shapes(facts).items()]
        legend = legend or [LegendEntry(facts.words("figures.example"), "circle")]
        legend.append(LegendEntry(facts.words("figures.new_point"), "star"))
        description = facts.words(
            "figures.scatter" if y else "figures.number_line", x=x.name, y=y.name if y else ""
        )
        plot = Plot(description, x, y, (), tuple(legend), aspect=aspect, caption=caption)
        return replace(plot, size="large") if "many_examples" in setup.traits else plot

    return facts.once("empty plot", build)


def scatter(facts: Facts, examples: Sequence[Point], new_points: Sequence[Point]) -> Plot:
    """Examples by their label's shape, and new points as stars."""
    shape_of = facts.once("shapes", lambda: shapes(facts))
    marks = (
        *(mark(row, "star", row.id) for row in new_points),
        *(mark(row, shape_of.get(row.label, "circle"), row.id) for row in examples),
    )
    return replace(empty_plot(facts), marks=marks)
