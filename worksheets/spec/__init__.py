"""From YAML text to a checked `Lesson`, with a place and a hint for every problem."""

from worksheets.spec.lesson import Lesson
from worksheets.spec.load import load_lesson

__all__ = ["Lesson", "load_lesson"]
