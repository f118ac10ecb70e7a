"""Project packs: a ten-step scikit-learn project on a whole table, with a computed key."""

from worksheets.project.load import Project

__all__ = ["Project"]
