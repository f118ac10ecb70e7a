"""Doing one piece of a build on a second core."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def _may_fork() -> bool:
    """A fresh interpreter would take longer to start than it saves, so this needs `fork`.

    That is safe only on Linux, in a process with no other thread, a native library's included.
    """
    return (
        sys.platform == "linux"
        and len(os.sched_getaffinity(0)) > 1
        and len([*Path("/proc/self/task").glob("*")]) == 1
    )


@contextmanager
def meanwhile(work: Callable[[], T], worthwhile: bool) -> Iterator[Callable[[], T]]:
    """Start `work` in a copy of this process, and give a function that waits for its result.

    With no copy, or one that failed, that function does the work itself, and raises its errors.
    """
    if not (worthwhile and _may_fork()):
        yield work
        return
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as outlet:
                pickle.dump(work(), outlet)
        finally:
            os._exit(0)
    os.close(writing)

    def result() -> T:
        try:
            done: T = pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            return work()
        return done

    try:
        with os.fdopen(reading, "rb") as pipe:
            yield result
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
