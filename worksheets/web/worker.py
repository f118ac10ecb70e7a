"""Running a job in another process, which is stopped if it takes too long.

A class set or a huge spec then never stalls the explorer, and never runs on unseen.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import anyio
import anyio.to_process

from worksheets.problems import InputError, Place, refusal
from worksheets.web.guard import FaultError, without_message

T = TypeVar("T")


def _contained(job: Callable[..., T], *arguments: Any) -> T:
    """Errors cross to the server by pickling, so only the two plain kinds may leave."""
    try:
        return job(*arguments)
    except InputError as error:
        raise InputError(*error.problems) from None
    except Exception as error:
        raise FaultError(without_message(error)) from None


class Worker:
    """Runs one job at a time, so two prints of a class cannot race for its record."""

    def __init__(self) -> None:
        self._turn = anyio.Lock()

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        async with self._turn:
            with anyio.move_on_after(seconds):
                return await anyio.to_process.run_sync(
                    _contained, job, *arguments, cancellable=True
                )
        message = f"this was stopped after {seconds:g} seconds"
        raise refusal(Place(""), message, "Make it smaller, or use `worksheets build`.")
