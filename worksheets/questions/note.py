"""Text between questions."""

from typing import ClassVar, Literal

from pydantic import Field

from worksheets.fields import Prose
from worksheets.questions.base import Question


class Note(Question):
    """Words to read, with nothing to answer."""

    closed: ClassVar[bool] = False

    kind: Literal["note"]
    text: Prose = Field(description="The words.")
    numbered: bool = Field(False, description="Whether it takes the next question number.")
