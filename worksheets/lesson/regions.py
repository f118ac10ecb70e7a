"""Decision regions as plots, and as words for those who cannot see a plot."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from knn_core import UNDECIDED, decision_regions
from knn_core.bulk import is_vectorized
from worksheets.blocks import LegendEntry, Plot, bold
from worksheets.lesson.explain import changes, method_name
from worksheets.lesson.facts import Facts, capitalized
from worksheets.lesson.figures import scatter
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import Variation
from worksheets.lesson.version import Version

# Cells across a region plot, by (is the method fast, is it one of a class set's many).
_REGION_CELLS = {(True, False): 160, (True, True): 56, (False, False): 32, (False, True): 16}


def region_plots(
    facts: Facts, ks: Sequence[int], shaded: Sequence[int], variation: Variation
) -> list[Plot]:
    """The examples once for each of `ks`, with the regions filled in for those in `shaded`."""
    setup, examples = facts.setup, facts.examples(variation)
    method = variation.method(setup.method)
    cells = _REGION_CELLS[
        is_vectorized(method), facts.voice.class_set and facts.voice.examples_vary
    ]
    rows, labels = [row.at for row in examples], [setup.labels.index(r.label) for r in examples]
    bounds = [(feature.low, feature.high) for feature in setup.features]
    rasters = decision_regions(rows, labels, method, bounds, shaded, cells) if shaded else {}
    edited = {edit.id for edit in variation.edits}
    bare = scatter(facts, [row if row.id in edited else row._replace(id="") for row in examples])
    beyond, plots = _beyond_the_table(facts, variation), []
    unshaded = facts.words("figures.unshaded", x=facts.feature(0), y=facts.feature(1))
    for k in ks:
        caption = bold(capitalized(method_name(facts, k)))
        plot = replace(
            bare,
            description=" ".join([unshaded, *beyond]),
            legend=bare.legend[:-1],
            caption=caption,
            size="medium" if len(ks) < 3 else "small",
        )
        if k in rasters:
            legend = [entry._replace(region=index) for index, entry in enumerate(plot.legend)]
            if (rasters[k] == UNDECIDED).any():
                legend.append(LegendEntry(facts.words("vote.undecided"), region=UNDECIDED))
            shading = facts.words("figures.regions", method=method_name(facts, k))
            plot = replace(
                plot,
                description=" ".join([shading, *beyond, *_row_by_row(facts, k, variation)]),
                legend=tuple(legend),
                regions=tuple(map(bytes, rasters[k].astype("int8"))),
            )
        plots.append(plot)
    return plots


def _beyond_the_table(facts: Facts, variation: Variation) -> list[str]:
    """How the plotted examples differ from those in the sheet's table."""
    said, shown = changes(facts, variation), set(facts.voice.shown)
    if hidden := [row for index, row in enumerate(facts.examples()) if index not in shown]:
        each = (f"{facts.at(row.at)} {facts.label(row.label)}" for row in hidden)
        said.append(facts.words("figures.not_in_table", examples="; ".join(each)))
    return said


def _row_by_row(facts: Facts, k: int, variation: Variation) -> list[str]:
    """The shading at every grid point, if there are few enough to listen to."""
    setup = facts.setup
    if "map" not in setup.traits:
        return []
    batch = Batch.of([Version(setup, facts.examples(), setup.points)])
    answers = batch.at(batch.lattice.grid).survey(variation).verdicts(k).answer
    across, up = setup.features
    names = [*map(facts.label, setup.labels), facts.label(None)]  # UNDECIDED is -1
    said = [facts.words("figures.regions_by_row", x=facts.feature(0), y=facts.feature(1))]
    for level, row in enumerate(answers.reshape(up.cells, across.cells).tolist()):
        stretches = []
        for label, run in groupby(range(across.cells), row.__getitem__):
            cells = list(run)
            first, last = (facts.voice.value(0, across.value(cells[end])) for end in (0, -1))
            key = "figures.regions_spot" if first == last else "figures.regions_stretch"
            stretches.append(facts.words(key, label=names[label], first=first, last=last))
        value = facts.voice.value(1, up.value(level))
        said.append(facts.words("figures.regions_row", value=value, stretches=", ".join(stretches)))
    return said
