"""Text between questions."""

from typing import Literal

from pydantic import Field

from worksheets.fields import Prose
from worksheets.questions.base import Unanswered


class Note(Unanswered):
    """Words to read, with nothing to answer."""

    kind: Literal["note"]
    text: Prose = Field(description="The words.")
    numbered: bool = Field(False, description="Whether it takes the next question number.")
