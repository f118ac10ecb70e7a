"""Scale the features, and vote again."""

from typing import Literal

from pydantic import Field

from knn_core.method import Scaling
from worksheets.fields import Choice
from worksheets.lesson.facts import Facts
from worksheets.questions.redo import Redoing


class ScaleAndRedo(Redoing):
    """Put the features on one scale, then measure and vote again."""

    kind: Literal["scale"]
    scaling: Choice[Scaling] = Field("min-max", description="The scaling, for this question only.")
    table: bool = Field(True, description="Whether there is a table for the new distances.")
    as_before: bool = Field(False, description="Whether an earlier question has stated the rule.")

    def scaling_lead(self, facts: Facts) -> list[str]:
        if self.as_before:
            return [facts.words("edit.scaled_as_before")]
        return super().scaling_lead(facts)
