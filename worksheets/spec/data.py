"""The `data` key of a spec: which table, and which of its columns."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from worksheets.fields import Choice, Spec, Text, Texts
from worksheets.spec.sources import Source, find_table
from worksheets.tables import Mark, parse_table

if TYPE_CHECKING:
    from worksheets.datasets import Dataset


class TableSpec(Spec):
    """A table with a row for each measured thing."""

    file: Text = Field(description="A CSV, xlsx or ods file in this folder, or `iris` or `wine`.")
    label: Text = Field(description="The header of the column of labels.")
    id: Text | None = Field(None, description="The header of a column that names each row.")
    features: Annotated[Texts, Field(min_length=1)] = Field(
        description="The headers of the columns of numbers."
    )
    decimal: Choice[Mark] | None = Field(
        None, description="The decimal mark, if the numbers do not show it (1,250)."
    )

    def read(self, sources: Sequence[Source]) -> tuple["Dataset", Source]:
        """The rows, and the file they came from. `sources` are the specs that were merged."""
        from worksheets.datasets import Columns, read_dataset

        source = find_table(sources, self.file)
        columns = Columns(parse_table(source.data, source.name), [self.label, *self.features])
        return read_dataset(columns, self.label, self.features, self.id, self.decimal), source


class DataSpec(TableSpec):
    """A table to draw the features, examples and new points from."""

    examples: int | None = Field(None, ge=1, description="How many rows to print. Default: 9.")
    new_points: int | None = Field(None, ge=1, description="How many to label. Default: 3.")
    round: int | None = Field(None, ge=0, le=12, description="Round values to this many decimals.")
    seed: Text = Field(Text("1"), description="Change it to draw other rows.")
