"""The bundled lessons."""

from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from worksheets.resources import LESSON_SPECS


class Listed(NamedTuple):
    """A bundled lesson. `order` is its place in the unit."""

    id: str
    title: str
    order: int
    ages: str
    minutes: int
    teaches: str


def bundled_files() -> dict[str, Path]:
    """Each bundled lesson's file, by id."""
    return {path.stem: path for path in sorted(LESSON_SPECS.glob("*.yaml"))}


def list_lessons(kind: Literal["paper", "project"] | None = None) -> list[Listed]:
    """The bundled lessons, in teaching order; or only those of one kind.

    >>> list_lessons()[0].id
    'SP-CS-016'
    """
    specs = (yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in bundled_files().values())
    listed = (
        Listed(s["id"], s["title"], int(s["order"]), s["ages"], int(s["minutes"]), s["teaches"])
        for s in specs
        if kind in (None, s.get("kind", "paper"))
    )
    return sorted(listed, key=lambda lesson: lesson.order)
