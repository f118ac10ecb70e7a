"""The answer at every grid point, so that a teacher can check any invented point at a glance."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal

import numpy as np

from knn_core.bulk import Mask
from worksheets.blocks import AnswerMap, Axis, MapCell
from worksheets.lesson.explain import method_name
from worksheets.lesson.facts import Facts, capitalized
from worksheets.lesson.lattice import Batch
from worksheets.lesson.setup import Values
from worksheets.lesson.version import Version

_VERSIONS_AT_ONCE = 64


def clear_disagreements(batch: Batch, ks: Sequence[int]) -> Mask:
    """For each (version, point): do the answers at `ks` differ, with no tie deciding them?"""
    first, *others = map(batch.survey().verdicts, ks)
    differ = np.zeros(first.answer.shape, dtype=np.bool_)
    fragile = first.depends_on_tie
    for verdicts in others:
        differ |= verdicts.answer != first.answer
        fragile = fragile | verdicts.depends_on_tie
    return differ & ~fragile


def other_disagreements(batch: Batch, positions: np.ndarray) -> Mask:
    """Which of `positions` are clear disagreements that no new point already occupies."""
    ks = batch.setup.ks
    taken = (batch.points[:, None] == positions[None, :, None]).all(axis=-1).any(axis=-1)
    return clear_disagreements(batch.at(positions), (min(ks), max(ks))) & ~taken


def disagreement_example(facts: Facts) -> Values | None:
    """A grid point, off the examples if possible, that answers a find-a-disagreement challenge."""
    batch = Batch.of([facts.version])
    grid = batch.lattice.grid
    found = [batch.lattice.values(at) for at in grid[other_disagreements(batch, grid)[0]].tolist()]
    occupied = {example.at for example in facts.examples()}
    return min(found, key=occupied.__contains__, default=None)


def initials(facts: Facts) -> list[str]:
    """A short, distinct sign for each label."""
    names = list(map(facts.label, facts.setup.labels))
    letters = [name[0].upper() for name in names]
    distinct = len(set(letters)) == len(names) and set(letters).isdisjoint("?*/")
    return letters if distinct else [str(number) for number in range(1, len(names) + 1)]


def how_to_read(facts: Facts, size: Literal["small", "large"]) -> str:
    setup = facts.setup
    pairs = zip(initials(facts), map(facts.label, setup.labels), strict=True)
    sentences = [facts.words("map.letters", letters=", ".join(f"{a} = {b}" for a, b in pairs))]
    if size == "small" and setup.features[1:]:  # a large map names its axes
        sentences.insert(0, facts.words("map.axes", x=facts.feature(0), y=facts.feature(1)))
    few, many = method_name(facts, min(setup.ks)), method_name(facts, max(setup.ks))
    sentences.append(
        facts.words("map.two_methods" if few != many else "map.one_method", few=few, many=many)
    )
    return " ".join([*sentences, *[facts.words("map.star")] * (size == "large")])


def answer_maps(
    facts: Facts, versions: Sequence[Version], size: Literal["small", "large"]
) -> Iterator[AnswerMap]:
    """A map for each version, worded by `facts`, comparing the smallest and the largest k."""
    setup, signs = facts.setup, ["?", *initials(facts)]
    palette = []
    for (first, few), many, fragile in product(enumerate(signs), signs, (False, True)):
        text = few if few == many else f"{few}/{many}" if size == "large" else few + many
        text += "*" * (fragile and size == "large")
        palette.append(
            MapCell(text, "dark" if few != many else "shaded" if first == 1 else "plain")
        )
    x, y = _cell_axis(facts, 0, size), _cell_axis(facts, 1, size) if setup.features[1:] else None
    description, across = facts.words("map.description"), setup.features[0].cells
    for start in range(0, len(versions), _VERSIONS_AT_ONCE):
        batch = Batch.of(versions[start : start + _VERSIONS_AT_ONCE])
        survey = batch.at(batch.lattice.grid).survey()
        one, other = survey.verdicts(min(setup.ks)), survey.verdicts(max(setup.ks))
        pairs = (one.answer.astype(np.int16) + 1) * len(signs) + other.answer + 1
        codes = 2 * pairs + (one.depends_on_tie | other.depends_on_tie) * (size == "large")
        for cells in map(bytes, codes.astype(np.uint8)):
            rows = tuple(cells[at : at + across] for at in range(0, len(cells), across))
            yield AnswerMap(description, x, y, rows, tuple(palette), size)


def _cell_axis(facts: Facts, index: int, size: str) -> Axis:
    feature = facts.setup.features[index]
    ticks = tuple(
        (float(cell), facts.voice.value(index, feature.value(cell)))
        for cell in range(feature.cells)
    )
    name = capitalized(facts.feature(index)) if size == "large" else ""
    return Axis(name, -0.5, feature.cells - 0.5, ticks)
