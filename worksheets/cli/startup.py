"""Shortening the wait before a build starts. Only a process of our own may be tuned like this."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from worksheets.options import ClassSet
from worksheets.parallel import meanwhile


def tune_process() -> None:
    # A build makes many lasting objects and few cycles, so frequent collection only costs time.
    gc.set_threshold(2_000_000)
    # Starting a thread for each core slows numpy's import, and the arrays here are small.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it scans every installed package


@contextmanager
def reading_ahead(class_set: ClassSet | None) -> Iterator[Callable[[], ClassSet | None]]:
    """Read the class list on a second core while the libraries and the lesson load."""
    file = class_set.roster if class_set else None
    if not (class_set and isinstance(file, str) and os.path.isfile(file)):  # noqa: PTH113 (never raises)
        yield lambda: class_set
        return

    def read() -> ClassSet:
        from worksheets.classes.roster import read_roster

        roster, name = read_roster(Path(file), class_set.name_column), class_set.class_name
        return replace(class_set, roster=roster, name=name, seed=class_set.seed or name)

    with meanwhile(read, worthwhile=True) as result:
        yield result
