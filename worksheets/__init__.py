"""Printable nearest-neighbor lessons from YAML. See `worksheets.api` for the functions."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from worksheets.api import (
        Build,
        build,
        build_sections,
        check,
        languages,
        load,
        load_paper,
        load_text,
        render,
        reprint,
        solve,
        working,
    )
    from worksheets.catalog import list_lessons
    from worksheets.options import ClassSet, Edition
    from worksheets.problems import InputError, Problem

_HOMES = {
    "api": (
        "Build",
        "build",
        "build_sections",
        "check",
        "languages",
        "load",
        "load_paper",
        "load_text",
        "render",
        "reprint",
        "solve",
        "working",
    ),
    "catalog": ("list_lessons",),
    "options": ("ClassSet", "Edition"),
    "problems": ("InputError", "Problem"),
}
__all__ = [
    "Build",
    "ClassSet",
    "Edition",
    "InputError",
    "Problem",
    "build",
    "build_sections",
    "check",
    "languages",
    "list_lessons",
    "load",
    "load_paper",
    "load_text",
    "render",
    "reprint",
    "solve",
    "working",
]


def __getattr__(name: str) -> Any:
    """Import on first use, so that `--help` does not wait for numpy and reportlab."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"worksheets.{module}"), name)
    raise AttributeError(f"module 'worksheets' has no attribute {name!r}")
