"""What a caller can ask of a build."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from worksheets.classes.roster import Roster

Paper = Literal["letter", "a4"]
#: Told how much of some long work is done, and out of how much.
Progress = Callable[[int, int], None]
MOST_VERSIONS = 5000


@dataclass(frozen=True)
class ClassSet:
    """Different sheets for one class.

    Attributes:
        versions: How many versions to make. With a roster they are dealt in turn; without this,
            each student has their own.
        roster: A class list: its file, or one that has been read.
        name: The class's name. Default: the roster's file name, or else "class".
        seed: What the numbers are drawn from. Default: the class's name.
        full_keys: Whether the key has each version's working. Default: for four or fewer.
        name_column: The roster's column of names, if it cannot be told from the headers.
    """

    versions: int | None = None
    roster: "str | Path | Roster | None" = None
    name: str | None = None
    seed: str | None = None
    full_keys: bool | None = None
    name_column: str | None = None

    @property
    def class_name(self) -> str:
        from_file = Path(self.roster).stem if isinstance(self.roster, str | Path) else ""
        return (self.name or "").strip() or from_file or "class"


@dataclass(frozen=True)
class Edition:
    """Another form of the same sheet: same numbers, same question numbers, same key.

    Attributes:
        large_print: Reflow at 18 pt.
        tier: "support" prints only the support rows and questions; "challenge" adds that task.
        language: The language of the student's sheet.
        teacher_language: The language of the teacher's pages. Default: the same.
    """

    large_print: bool = False
    tier: Literal["support", "challenge"] | None = None
    language: str = "en"
    teacher_language: str | None = None

    @property
    def folder_name(self) -> str:
        """A name that tells this edition from every other; empty for the standard one."""
        language = self.language.casefold()
        teacher = (self.teacher_language or language).casefold()
        parts = [
            "large-print" * self.large_print,
            self.tier or "",
            language * (language != "en"),
            f"teacher-{teacher}" * (teacher != language),
        ]
        return "-".join(["edition", *filter(None, parts)]) if any(parts) else ""


STANDARD = Edition()
