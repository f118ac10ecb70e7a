"""What is wrong with a user's input, where, and how to mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

MOST_PROBLEMS = 100


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1; 0 means the whole file."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column or 1}" if self.line else self.file


class Problem(NamedTuple):
    """One fault in the input, with a hint at the fix."""

    place: Place
    message: str
    hint: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}\n  {self.hint}"


class InputError(Exception):
    """The user's input or files cannot be used. `problems` lists every reason found."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(set(problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(place: Place, message: str, hint: str) -> InputError:
    """The error for a single problem."""
    return InputError(Problem(place, message, hint))


def suggest(name: str, known: Iterable[str]) -> str:
    """A hint that names the closest of `known`, or else lists them."""
    by_folded = {choice.casefold(): choice for choice in known}
    if close := get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.7):
        return f"Did you mean '{by_folded[close[0]]}'?"
    choices = list(by_folded.values())
    if not choices:
        return "There are none to choose from."
    return f"Choose from: {', '.join(choices[:24])}{', ...' if len(choices) > 24 else '.'}"


class UnknownNameError(InputError):
    """A reference to something that the lesson does not have."""

    def __init__(self, place: Place, name: str, kind: str, known: Iterable[str]) -> None:
        super().__init__(Problem(place, f"there is no {kind} '{name}'", suggest(name, known)))
        self.name = name


class Problems:
    """Gathers problems, so that the user sees them all at once.

    `unreadable` holds the names in entries that were already reported and set aside; a reference
    to one of them is not a second problem.
    """

    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.unreadable: set[str] = set()

    def add(self, place: Place, message: str, hint: str) -> None:
        self._keep([Problem(place, message, hint)])

    def _keep(self, problems: Iterable[Problem]) -> None:
        self.found = list(dict.fromkeys([*self.found, *problems]))
        if len(self.found) > MOST_PROBLEMS:
            listed = self.found[:MOST_PROBLEMS]
            message = f"there are more problems than these {MOST_PROBLEMS}"
            more = Problem(Place(listed[-1].place.file), message, "Mend these, then try again.")
            self.found = listed
            raise InputError(*listed, more)

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """Run a step, keeping its `InputError` for later."""
        try:
            yield
        except InputError as error:
            if not (
                isinstance(error, UnknownNameError) and error.name.casefold() in self.unreadable
            ):
                self._keep(error.problems)

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*self.found)
