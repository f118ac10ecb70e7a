"""What the explorer shows: data on a plane, a star, and the solver's answer for it."""

from worksheets.explorer.datasets import Dataset, from_lesson, problems
from worksheets.explorer.scene import Scene, Settings, read_point
from worksheets.explorer.spec import spec_for

__all__ = ["Dataset", "Scene", "Settings", "from_lesson", "problems", "read_point", "spec_for"]
