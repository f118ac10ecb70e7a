"""From YAML text to a checked `Lesson`, with a place and a hint for every problem."""

from worksheets.spec.lesson import Lesson

__all__ = ["Lesson"]
