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
    # The lightest first: the last of them brings in everything.
    for module in ("problems", "options", "catalog", "api") if name in __all__ else ():
        if found := getattr(import_module(f"worksheets.{module}"), name, None):
            return found
    raise AttributeError(f"module 'worksheets' has no attribute {name!r}")
