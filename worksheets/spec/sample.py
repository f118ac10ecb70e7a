"""Drawing a paper lesson's few rows from a table, so that the lesson's intent holds."""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import chain, count, islice, product, zip_longest
from math import inf
from string import ascii_uppercase
from typing import Any

from worksheets.datasets import Dataset, Record
from worksheets.datasets.chance import Chance
from worksheets.fields import Listing, Mapping, Text
from worksheets.intent import Claim
from worksheets.lesson.setup import MOST_DIGITS
from worksheets.problems import Place, refusal
from worksheets.spec.data import DataSpec
from worksheets.spec.model import MOST_EXAMPLES, MOST_POINTS

_ROWS_TRIED = 15_000  # over all the samples of one search
_PATIENCE = 40  # one step in this many is taken even if it is for the worse
_WIDE = Context(prec=100, rounding=ROUND_HALF_UP)
Nodes = dict[str, Listing]


def usual_sizes(rows: int, labels: int) -> tuple[int, int]:
    """How many examples and new points to draw: 9 and 3, as far as the table allows."""
    points = min(3, max(rows // 4, 1))
    return max(min(max(9, 2 * labels), rows - points), 1), points


class Sampler:
    """Samples of a table as the nodes that an author would have typed.

    With `draws_points` false the spec has new points of its own, and only examples are drawn.
    """

    def __init__(self, spec: DataSpec, data: Dataset, draws_points: bool, by_label: bool) -> None:
        self._spec, self._data, self._chance = spec, data, Chance(spec.seed)
        self._group: Callable[[Record], str] = lambda record: record.label * by_label
        groups: dict[str, list[Record]] = {}
        for record in self._chance.shuffled(data.records):
            groups.setdefault(self._group(record), []).append(record)
        examples, points = usual_sizes(len(data.records), len(groups))
        self._groups, self._examples = groups, spec.examples or examples
        points = (spec.new_points or points) * draws_points
        self._check_sizes(points)
        taken = {record.id.casefold() for record in data.records}
        names = (f"N{number}" for number in count(1) if f"n{number}" not in taken)
        self._point_ids = list(islice(names, points))
        # Dealing one label after another gives each label its share of examples and of points.
        dealt = list(filter(None, chain(*zip_longest(*groups.values()))))
        self.first = [
            *self._chance.shuffled(dealt[: self._examples]),
            *self._chance.shuffled(dealt[self._examples : self._examples + points]),
        ]

    def _check_sizes(self, points: int) -> None:
        data, place, examples = self._data, self._spec.place, self._examples
        if len(self._groups) > min(examples, max(len(data.records) // 2, 2)):
            message = (
                f"the column '{data.label_name}' has {len(self._groups)} different labels, "
                f"too many for {examples} examples from {len(data.records)} rows"
            )
            hint = "Check `label` and the labels' spelling, or raise `examples` under `data`."
            raise refusal(place, message, hint)
        if examples + points > len(data.records):
            message = (
                f"{examples} examples and {points} new points need {examples + points} rows, "
                f"but the table has {len(data.records)}"
            )
            raise refusal(place, message, "Lower `examples` or `new_points`, or add rows.")
        for record in data.records if self._spec.round is None else ():
            for value, name in zip(record.values, data.features, strict=True):
                if sum(map(str.isdigit, f"{value:f}")) > MOST_DIGITS:
                    message = f"{value:f} has too many digits to work with by hand"
                    hint = "Add `round: 2`, or another number of decimals, under `data`."
                    raise refusal(data.text("", record, name).place, message, hint)
        if examples > MOST_EXAMPLES or points > MOST_POINTS:
            message = f"a sheet holds {MOST_EXAMPLES} examples and {MOST_POINTS} new points at most"
            raise refusal(place, message, "Draw fewer, or use every row with `kind: project`.")

    def nodes(self, sample: Sequence[Record]) -> Nodes:
        """`examples`, and `new_points` if they are drawn. Each value is placed at its cell."""
        data, examples, points = self._data, self._listing(), self._listing()
        letters = ("".join(each) for n in count(1) for each in product(ascii_uppercase, repeat=n))
        for record, letter in zip(sample[: self._examples], letters, strict=False):
            name = data.text(record.id or letter, record, data.id_name or data.label_name)
            label = data.text(record.label, record, data.label_name)
            examples.append(self._row(record, id=name, label=label))
        for record, point in zip(sample[self._examples :], self._point_ids, strict=True):
            # The table's own id could give the label away.
            points.append(self._row(record, id=data.text(point, record, data.label_name)))
        return {"examples": examples, **({"new_points": points} if points else {})}

    def features(self) -> Listing:
        return self._listing(*self._data.features)

    def _listing(self, *entries: Any) -> Listing:
        listing = Listing(entries)
        listing.place = self._spec.place
        return listing

    def _values(self, record: Record) -> tuple[Decimal, ...]:
        if self._spec.round is None:
            return record.values
        return tuple(_WIDE.quantize(v, Decimal(10) ** -self._spec.round) for v in record.values)

    def _row(self, record: Record, **keys: Text) -> Mapping:
        data = self._data
        values = zip(self._values(record), data.features, strict=True)
        at = self._listing(*(data.text(f"{value:f}", record, name) for value, name in values))
        row = Mapping(at=at, **keys)
        row.place = Place(data.file, record.line, 1)
        return row

    def search(self, broken: Callable[[Nodes], list[Claim] | None]) -> list[Record]:
        """A sample that breaks no claim, found by swapping one row at a time.

        Among those, one whose rows are all at different positions is preferred.
        """
        failures: Counter[str] = Counter()
        claims: dict[str, Claim] = {}
        usable: list[Record] = []
        sample, trial, least = self.first, self.first, inf
        for _ in range(_ROWS_TRIED // max(len(sample), 12)):
            if (failing := broken(self.nodes(trial))) is not None:
                repeats = len(trial) - len(set(map(self._values, trial)))
                failures.update(claim.name for claim in failing)
                claims |= {claim.name: claim for claim in failing}
                usable = usable if failing else trial
                gives_way = self._chance.below(_PATIENCE) == 0
                if not failing and (not repeats or gives_way):
                    return trial
                if (cost := 2 * len(failing) + repeats) <= least or gives_way:
                    sample, least = trial, cost
            trial = self._neighbor(sample)
        if usable or not failures:
            return usable or sample
        worst = claims[failures.most_common(1)[0][0]]
        message = (
            f"no sample of {self._data.file} was found that meets the condition "
            f"'{worst.name}': {worst.statement}"
        )
        hint = "Remove the condition, or try other `features`, `examples` or `seed` under `data`."
        raise refusal(worst.place, message, hint)

    def _neighbor(self, sample: list[Record]) -> list[Record]:
        """`sample` with one row exchanged for another with the same label, or two reordered."""
        slot = self._chance.below(len(sample))
        group = self._groups[self._group(sample[slot])]
        if self._chance.below(5) == 0:
            group = sample[: self._examples] if slot < self._examples else sample[self._examples :]
        other, changed = group[self._chance.below(len(group))], sample.copy()
        if other in sample:
            changed[sample.index(other)] = sample[slot]
        changed[slot] = other
        return changed

    def note(self, sample: Sequence[Record]) -> str:
        """Which rows were drawn, and the true labels that the sheet leaves off."""
        lines = sorted(record.line for record in sample[: self._examples])
        points = zip(self._point_ids, sample[self._examples :], strict=True)
        drawn = ", ".join(f"{name} is row {row.line} ({row.label})" for name, row in points)
        rows = f"rows {', '.join(map(str, lines))}" if len(lines) < 30 else f"{len(lines)} rows"
        return f"The examples are {rows} of {self._data.file}. {drawn}{'.' * bool(drawn)}".strip()
