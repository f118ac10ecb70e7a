"""The explorer's screen as a lesson spec."""

from dataclasses import asdict
from fractions import Fraction
from itertools import count

import yaml

from knn_core import Method
from worksheets.explorer.scene import Scene
from worksheets.lesson.setup import Values
from worksheets.lesson.version import json_number


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(Fraction, lambda dumper, value: dumper.represent_data(json_number(value)))
_Dumper.add_multi_representer(str, lambda dumper, value: dumper.represent_str(str(value)))


def _inline(value: object) -> str:
    listed = yaml.dump(
        [value], None, _Dumper, default_flow_style=True, sort_keys=False, allow_unicode=True,
        width=100_000,
    )  # fmt: skip
    return str(listed).strip()[1:-1]


def spec_for(scene: Scene, star: Values) -> str:
    """A spec with the same examples, method and k, whose one new point is the star."""
    data, taken = scene.dataset, {example.id.casefold() for example in scene.examples}
    name = next(name for number in count(1) if (name := f"N{number}").casefold() not in taken)
    usual = {**asdict(Method()), "distance": None}
    method = {key: value for key, value in asdict(scene.method).items() if value != usual[key]}
    features = [
        {"name": f.name, "short": f.short, "range": [f.low, f.high], "step": f.step}
        for f in data.features
    ]
    lines = [
        "# Made in the explorer. Add `parts` to ask your own questions.",
        "format: 1",
        f"id: {_inline(f'{data.id}-explored')}",
        f"title: {_inline(data.title)}",
        f"nouns: {_inline(data.nouns)}",
        "features:",
        *(f"  - {_inline(feature)}" for feature in features),
        f"method: {_inline({**method, 'k': scene.k})}",
        "new_points:",
        f"  - {_inline({'id': name, 'at': star})}",
        "examples:",
        *(f"  - {_inline(example._asdict())}" for example in scene.examples),
    ]
    return "\n".join(lines) + "\n"
