"""Each step's results as tables and figures. The handout's tables are the key's, left empty."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from knn_core import exact
from knn_core.numbers import decimal_places
from knn_core.validation import Score
from worksheets.blocks import (
    CLASS_SHAPES,
    Axis,
    Beside,
    Block,
    LegendEntry,
    Mark,
    Paragraph,
    Plot,
    Table,
    Together,
)
from worksheets.lesson.axes import round_range, ticks
from worksheets.lesson.charts import accuracy_plot, confusion_table
from worksheets.project import words as said
from worksheets.project.study import Study, mean
from worksheets.project.words import Studies, listed, model_name, words
from worksheets.wording import WRITTEN_IN, wording_for

_MOST_TIED_ROWS_NAMED, _MOST_TICKS = 5, 9
_WORDING = wording_for(WRITTEN_IN)
#: The tables that students fill in, and what only the key shows.
Results = tuple[list[Table], list[Block]]


def emptied(table: Table) -> Table:
    if table.head[0] == words("k"):  # students copy the counts; the percentages are on their plot
        table = replace(table, rows=((words("right"), *table.rows[0][1:]),))
    rows = tuple((row[0], *[""] * (len(row) - 1)) for row in table.rows)
    return replace(table, rows=rows, style="fill_in", shaded=frozenset())


def _table(head: Sequence[str], *rows: Sequence[object]) -> Table:
    return Table(tuple(map(words, head)), tuple(tuple(map(str, row)) for row in rows), "lc")


def _sizes(sizes: dict[str, int]) -> str:
    return "; ".join(f"{label}:\xa0{size}" for label, size in sizes.items())


def _scores(*rows: tuple[str, Score]) -> Table:
    return _table(("model", "accuracy"), *((name, said.score_text(score)) for name, score in rows))


def _count(studies: Studies) -> Results:
    head = ("data_set", "samples", "features", "classes", "in_each_class")
    rows = (
        (
            each.name,
            len(each.labels),
            len(each.data.features),
            len(each.classes),
            _sizes(each.sizes()),
        )
        for each in studies
    )
    return [_table(head, *rows)], []


def _axis(study: Study, feature: int) -> Axis:
    values = [exact(record.values[feature]) for record in study.plotted]
    least, most = min(values), max(values)
    grid = exact(Fraction(most - least or 1) / 30)  # finer than any gridlines, so they are round
    low, high = round_range(least, most, grid)
    marks = ticks(low, high, grid)
    if len(marks) > _MOST_TICKS:
        marks = marks[marks[0] / (marks[1] - marks[0]) % 2 != 0 :: 2]  # the even multiples
    places = max(map(decimal_places, marks))
    numbered = tuple((float(mark), _WORDING.number(mark, places)) for mark in marks)
    return Axis(str(study.data.features[feature]), float(low), float(high), numbered)


def _plot(studies: Studies) -> Results:
    study = studies[0]
    shapes = dict(zip(sorted({row.label for row in study.plotted}), CLASS_SHAPES, strict=False))
    legend = tuple(map(LegendEntry, shapes, shapes.values()))

    def scatter(across: int, up: int) -> Plot:
        x, y = _axis(study, across), _axis(study, up)
        marks = tuple(
            Mark(float(row.values[across]), float(row.values[up]), shapes[row.label])
            for row in study.plotted
        )
        size: Literal["small", "medium"] = "small" if len(study.pairs) > 1 else "medium"
        return Plot(words("scatter", x=x.name, y=y.name), x, y, marks, legend, size=size)

    shown: list[Block] = [Beside(tuple(scatter(*pair) for pair in study.pairs))]
    if len(study.plotted) < len(study.labels):
        note = words("some_rows", shown=len(study.plotted), total=f"{len(study.labels):,}")
        if len(study.classes) > len(CLASS_SHAPES):
            note += " " + words("some_classes", count=len(CLASS_SHAPES))
        shown.append(Paragraph(note))
    return [], shown


def _split(studies: Studies) -> Results:
    head = ("data_set", "training_rows", "test_rows", "test_in_each_class")
    rows = (
        (each.name, len(split.training), len(split.testing), _sizes(each.sizes(split.testing)))
        for each, split in ((each, each.split) for each in studies)
    )
    return [_table(head, *rows)], []


def _accuracy(studies: Studies) -> Results:
    study = studies[0]
    return [_scores((model_name(study, False, study.k), study.score(False)))], []


def _by_k(study: Study, **rows: Sequence[str]) -> Table:
    """A column for each k, and a row for each of `rows` that is not empty."""
    total = len(study.split.testing)
    lines = ((words(key, total=total), *cells) for key, cells in rows.items() if any(cells))
    return Table((words("k"), *map(str, study.ks)), tuple(lines), "lc", "dense")


def _test_scores(study: Study, scaled: bool) -> dict[str, list[str]]:
    scores = [study.score(scaled, k) for k in study.ks]
    return {
        "out_of": [str(score.right) for score in scores],
        "accuracy": list(map(said.percent, scores)),
        "accept": list(map(said.counts_to_accept, scores)),
    }


def _scores_by_k(study: Study, scaled: bool) -> list[Block]:
    lead = Paragraph(words("by_k", model=model_name(study, scaled)), introduces=True)
    return [Together((lead, _by_k(study, **_test_scores(study, scaled))))]


def _line_chart(study: Study, *scalings: bool) -> Plot:
    lines = {
        model_name(study, scaled): {k: Fraction(*study.score(scaled, k)[:2]) for k in study.ks}
        for scaled in scalings
    }
    return accuracy_plot(_WORDING, lines)


def _sweep(studies: Studies) -> Results:
    study = studies[0]
    training = words("on_training", model=model_name(study, False))
    tables = [_by_k(study, **_test_scores(study, False)), _scores((training, study.training_score))]
    return tables, [_line_chart(study, False)]


def _tie_note(study: Study, scaled: bool) -> list[Block]:
    tied = study.tied_rows(scaled)
    rows = [
        words("tied_row", truth=truth, answers=listed(answers, either=True))
        for truth, answers in tied[:_MOST_TIED_ROWS_NAMED]
    ]
    rows += [words("more_rows", count=len(tied) - len(rows))] * (len(tied) > len(rows))
    return [Paragraph(words("either_column", rows=listed(rows)))] if rows else []


def _confusion(studies: Studies) -> Results:
    return [confusion_table(_WORDING, studies[0].confusion(False))], _tie_note(studies[0], False)


def _matrix(study: Study, scaled: bool) -> list[Block]:
    lead = Paragraph(words("matrix", model=model_name(study, scaled, study.k)), introduces=True)
    return [lead, confusion_table(_WORDING, study.confusion(scaled)), *_tie_note(study, scaled)]


def _unscaled(studies: Studies) -> Results:
    study = studies[-1]
    widest, *_, narrowest = ((name, f"{value:.4g}") for name, value in study.deviations.items())
    spreads = _table(
        ("spread", "feature", "deviation"),
        (words("largest"), *widest),
        (words("smallest"), *narrowest),
    )
    score = _scores((model_name(study, False, study.k), study.score(False)))
    return [spreads, score], _matrix(study, False) if len(studies) > 1 else []


def _scaled(studies: Studies) -> Results:
    study = studies[-1]
    shown = [
        *_matrix(study, True),
        _line_chart(study, False, True),
        *(_scores_by_k(study, False) if len(studies) > 1 else []),
        *_scores_by_k(study, True),
    ]
    return [_scores((model_name(study, True, study.k), study.score(True)))], shown


def _folds_row(name: str, folds: Sequence[Score]) -> tuple[str, ...]:
    def cell(figure: str, accepted: str) -> str:
        return f"{figure}\n{words('accept_range', range=accepted)}" if accepted else figure

    cells = (
        cell(
            f"{each.right}/{each.total}\n{each.right / each.total:.3f}", said.counts_to_accept(each)
        )
        for each in folds
    )
    average, spread = said.mean_and_spread(folds)
    return name, *cells, cell(average, said.means_to_accept(folds)), spread


def _validate(studies: Studies) -> Results:
    study, k = studies[-1], studies[-1].chosen_k
    rows = tuple(
        _folds_row(model_name(each, scaled), each.folds(scaled))
        for each in studies
        for scaled in (False, True)
    )
    numbers = (words("fold", number=number + 1) for number in range(len(study.split.folds)))
    head = (words("model_at_k", k=study.k), *numbers, words("mean"), words("spread"))
    name = model_name(study, True)
    final = (name, k, said.folds_text(study.folds(True, k)), said.score_text(study.score(True, k)))
    tables = [Table(head, rows, "lc"), _table(("final_model", "chosen_k", "both", "final"), final)]

    notes = [words("folds_vary")] * any(
        said.means_to_accept(each.folds(scaled)) for each in studies for scaled in (False, True)
    )
    if others := [each for each in study.acceptable_ks if each != k]:
        notes.append(words("other_ks", ks=listed(others, either=True)))
    by_k = [study.folds(True, each) for each in study.ks]
    means = _by_k(
        study,
        mean=[said.mean_and_spread(folds)[0] for folds in by_k],
        spread=[said.mean_and_spread(folds)[1] for folds in by_k],
        accept=[said.means_to_accept(folds).replace("–", "–\n") for folds in by_k],
    )
    lead = Paragraph(words("means_by_k", model=name), introduces=True)
    line = {words("folds_line", model=name): dict(zip(study.ks, map(mean, by_k), strict=True))}
    return tables, [*map(Paragraph, notes), Together((lead, means)), accuracy_plot(_WORDING, line)]


RESULTS: dict[str, Callable[[Studies], Results]] = {
    "count": _count,
    "plot": _plot,
    "split": _split,
    "accuracy": _accuracy,
    "sweep": _sweep,
    "confusion": _confusion,
    "unscaled": _unscaled,
    "scaled": _scaled,
    "validate": _validate,
    "report": lambda _: ([], []),
}
