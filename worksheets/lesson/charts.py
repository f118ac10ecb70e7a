"""Scores as text, a confusion matrix and a plot of accuracy against k."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from knn_core import Confusion, Exact
from knn_core.numbers import divide
from worksheets.blocks import CLASS_SHAPES, Axis, LegendEntry, Mark, Plot, Stroke, Table, bold
from worksheets.wording import Wording


def percent(wording: Wording, share: Exact) -> str:
    """To one decimal, unless it is whole."""
    value = divide(100 * share, 1)
    number = wording.number(value, 0 if isinstance(value, int) else 1)
    return wording.phrase("score.percent").format(value=number)


def score_text(wording: Wording, right: int, total: int) -> str:
    """For example "39/54 (72.2%)"."""
    if not total:
        return wording.phrase("score.of_none")
    return f"{right}/{total} ({percent(wording, Fraction(right, total))})"


def confusion_table(
    wording: Wording, confusion: Confusion, name: Callable[[Any], str] = str, blank: bool = False
) -> Table:
    """A row for each true label and a column for each answer. The right answers are shaded."""
    labels = confusion.labels
    answers = [*labels, *[None] * any(answer is None for _, answer in confusion.counts)]
    names = [wording.phrase("vote.undecided") if each is None else name(each) for each in answers]
    says = (wording.phrase("score.says").format(label=each) for each in names)

    def cell(truth: Any, answer: Any) -> str:
        count = str(confusion.counts[truth, answer])
        return "" if blank else bold(count) if truth == answer else count

    rows = tuple((name(truth), *(cell(truth, answer) for answer in answers)) for truth in labels)
    diagonal = frozenset((row, row + 1) for row in range(len(labels)) if not blank)
    head = (wording.phrase("score.truth"), *says)
    return Table(head, rows, "lc", "fill_in" if blank else "data", diagonal)


def accuracy_plot(
    wording: Wording, series: Mapping[str, Mapping[int, Exact]], ks: Sequence[int] = ()
) -> Plot:
    """A line for each named series of accuracies by k. With only `ks`, axes to draw on."""
    ks = sorted({*ks, *(k for line in series.values() for k in line)})
    least = min((share for line in series.values() for share in line.values()), default=0)
    low = min(int(least * 10) * 10, 90)
    levels = range(low, 101, 10 if low < 70 else 5 if low < 90 else 2)
    k_name, name = wording.phrase("score.k_axis"), wording.phrase("score.accuracy_axis")
    x = Axis(k_name, ks[0] - 1, ks[-1] + 1, tuple((k, str(k)) for k in ks))
    room = (100 - low) / 20
    y = Axis(name, low - room * bool(low), 100 + room, tuple((n, str(n)) for n in levels))
    marks, strokes, legend = [], [], []
    for index, (label, line) in enumerate(series.items()):
        shape = CLASS_SHAPES[index % len(CLASS_SHAPES)]
        points = tuple((float(k), float(100 * share)) for k, share in sorted(line.items()))
        marks += [Mark(*point, shape) for point in points]
        strokes.append(Stroke(points, dashed=bool(index % 2)))
        legend += [LegendEntry(label, shape)] * bool(label)
    description = wording.phrase("score.plot" if series else "score.empty_plot")
    return Plot(description, x, y, tuple(marks), tuple(legend), tuple(strokes), aspect=0.6)
