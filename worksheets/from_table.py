"""Writing a first spec for a teacher's own table."""

import json
import re
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from string import Template

from worksheets.api import load_source
from worksheets.datasets import Columns, Dataset, read_dataset
from worksheets.datasets.roles import Roles, guess_roles
from worksheets.datasets.rows import MOST_FEATURES
from worksheets.fields import Text
from worksheets.lesson.facts import capitalized
from worksheets.output import safe_name
from worksheets.pdf import unprintable
from worksheets.problems import InputError, Place, Problems, refusal
from worksheets.resources import read_template
from worksheets.spec.checks import check_printable
from worksheets.spec.sample import usual_sizes
from worksheets.spec.sources import Source
from worksheets.tables import read_table

_PLOTTED = 2
_MOST_PLACES_BY_HAND = 3
_LOPSIDED = 10  # one feature with this many times another's range decides every distance


def starter_from_table(table: Path, spec: Path, project: bool = False) -> tuple[str, list[str]]:
    """The text of a spec, to be saved as `spec`, that builds; and notes on what was chosen.

    Raises:
        InputError: If the table cannot give a lesson, or is outside the folder of `spec`.
    """
    columns = Columns(read_table(table))
    roles = guess_roles(columns)
    chosen = roles._replace(features=roles.features[: MOST_FEATURES if project else _PLOTTED])
    label, *features = map(Text, (chosen.label, *chosen.features))
    data = read_dataset(columns, label, features, Text(roles.id) if roles.id else None)
    problems = Problems()
    check_printable(data.names(ids=not project), unprintable, problems)
    problems.raise_any()  # here, so that the message points into the table and not the new spec
    keys = {"file": _scalar(_relative(table, spec)), "label": _scalar(roles.label)}
    keys |= {"id": _scalar(roles.id)} if roles.id else {}
    keys["features"] = f"[{', '.join(map(_scalar, chosen.features))}]"
    notes = [*_choices(columns, chosen, roles), *data.notes]
    if not project and (places := _places_by_hand(data)) is not None:
        keys["round"] = str(places)
        notes.append(
            f"Values are rounded to the nearest {Decimal(10) ** -places:f}, to work by hand."
        )
    values = {
        "spec": " ".join(spec.name.split()),
        "id": _scalar(safe_name(spec.stem)),
        "title": _scalar(capitalized(re.sub(r"[\s_-]+", " ", table.stem).strip()) or "Our data"),
        "columns": "\n".join(f"  {key}: {value}" for key, value in keys.items()),
    }
    templates = read_template("lessons/from-table.yaml")
    if project:
        return _checked(Template(templates["project"]).substitute(values), spec), notes

    labels = len({record.label for record in data.records})
    examples, points = usual_sizes(len(data.records), labels)
    ranges = _ranges(data)
    if lopsided := max(ranges) > _LOPSIDED * min(ranges):
        notes.append("The features are scaled, because one has a far wider range than the other.")
    text = Template(templates["paper"]).substitute
    values |= {
        "examples": str(examples),
        "points": str(points),
        "ks": "[1, 3]" if examples > 3 else "1",
        "scaling": "min-max" if lopsided else "none",
    }
    clear, contrast = templates["intents"].values()
    for intent in (clear + contrast, clear):
        with suppress(InputError):
            return _checked(text(values, intent=intent), spec), notes
    return _checked(text(values, intent=" {}"), spec), notes


def _checked(text: str, spec: Path) -> str:
    load_source(Source(str(spec), text.encode("utf-8", "replace"), spec))
    return text


def _relative(table: Path, spec: Path) -> str:
    folder, found = spec.parent.resolve(), table.resolve()
    if not found.is_relative_to(folder):
        hint = f"A spec reads only files in its own folder. Copy the table to {folder}"
        raise refusal(Place(str(table)), "the table is outside the new spec's folder", hint)
    name = found.relative_to(folder).as_posix()
    return name if found.suffix else f"./{name}"  # a bare word would be a bundled data set


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"\w(?:[\w./()-]| (?! ))*(?<! )", text)
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _choices(columns: Columns, chosen: Roles, roles: Roles) -> list[str]:
    def listed(names: list[str]) -> str:
        return ", ".join(f"'{name}'" for name in names[:24]) + ", ..." * (len(names) > 24)

    notes = [
        f"Read {len(columns.body):,} rows of {columns.table.name}.",
        f"Label column: '{chosen.label}'",
        f"Feature columns: {listed(chosen.features)}",
        f"Id column: '{chosen.id}'" if chosen.id else "Id column: none",
    ]
    used = (chosen.label, chosen.id, *chosen.features, "")
    if unused := [name for name in columns.names if name not in used]:
        why = " (two features fit on a plot)" * (len(roles.features) > len(chosen.features) == 2)
        notes.append(f"Not used: {listed(unused)}{why}. Change any of this under `data`.")
    return notes


def _ranges(data: Dataset) -> list[Decimal]:
    columns = zip(*(record.values for record in data.records), strict=True)
    return [max(column) - min(column) for column in columns]


def _places_by_hand(data: Dataset) -> int | None:
    """Fewer decimals, if the table has more than a person would want to subtract."""
    typed = max(-int(v.as_tuple().exponent) for record in data.records for v in record.values)
    needed = min(max(2 - min(_ranges(data)).adjusted(), 0), 12)
    return needed if typed > max(needed, _MOST_PLACES_BY_HAND) else None
