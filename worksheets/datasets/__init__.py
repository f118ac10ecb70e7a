"""From a table as someone saved it to labeled rows of exact numbers."""

from worksheets.datasets.columns import Columns
from worksheets.datasets.rows import Dataset, Record, read_dataset

__all__ = ["Columns", "Dataset", "Record", "read_dataset"]
