"""Turning a lesson into the bytes of its documents."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from worksheets.blocks import Sheet, plain
from worksheets.documents.common import document_title
from worksheets.documents.key import answer_key
from worksheets.documents.run_of_show import run_of_show
from worksheets.documents.worksheet import worksheet
from worksheets.lesson.facts import Facts, HandingOut, Voice
from worksheets.options import Paper
from worksheets.pdf import Extent, Printer
from worksheets.problems import InputError, Place, refusal
from worksheets.spec import Lesson
from worksheets.wording import wording_for

WORKSHEET, RUN_OF_SHOW, ANSWER_KEY = "worksheet.pdf", "run-of-show.pdf", "answer-key.pdf"


class Pack(NamedTuple):
    """A build's files by name, how to copy the worksheet, and anything else to tell the teacher."""

    files: dict[str, bytes]
    copies: str
    notes: tuple[str, ...] = ()


def stamp_of(*inputs: str) -> str:
    """A short mark that all of one build's documents print."""
    return sha256("\0".join(inputs).encode("utf-8", "replace")).hexdigest()[:6].upper()


class Press(NamedTuple):
    """Prints one lesson's documents on one size of paper."""

    lesson: Lesson
    paper: Paper

    def voice(self, handing_out: HandingOut = "single") -> Voice:
        return Voice(
            self.lesson.setup, self.lesson.outline, wording_for("en"), handing_out=handing_out
        )

    def print(
        self, facts: Facts, kind: str, sheets: Iterable[Sheet], two_sided: bool = False
    ) -> tuple[bytes, int]:
        """The PDF, and the most pages that any of its sheets took."""
        title = plain(document_title(self.lesson, facts, kind))
        printer = Printer(title, facts.wording.language, self.paper, two_sided)
        limit = self.lesson.spec.pages if kind == "worksheet" else None
        pages = 0
        for sheet in sheets:
            extent = printer.add(sheet, limit)
            if extent.too_tall or extent.overflow_mm:
                raise self._misfit(kind, extent)
            pages = max(pages, extent.pages)
        return printer.finish(), pages

    def _misfit(self, kind: str, extent: Extent) -> InputError:
        lesson, paper = self.lesson, self.paper.capitalize()
        if not extent.overflow_mm:
            message = f"a table row or figure in the {kind.replace('_', '-')} is taller than a page"
            return refusal(Place(lesson.sources[0].name), message, "Shorten its text.")
        names = extent.overflow or ("the end of the sheet",)
        what = names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"
        message = (
            f"the worksheet takes {extent.pages} pages on {paper}, but `pages` is "
            f"{lesson.spec.pages}: {what} overflowed by {extent.overflow_mm} mm"
        )
        hint = "Shorten the text, lower some `lines`, drop a question, or raise `pages`."
        return refusal(lesson.pages_place, message, hint)


def single_pack(press: Press) -> Pack:
    """The three documents for a class in which everyone has the written numbers."""
    lesson = press.lesson
    facts, stamp = Facts(press.voice(), lesson.written), stamp_of(lesson.digest)
    sheet, pages = press.print(facts, "worksheet", [worksheet(lesson, facts, stamp)])
    copies = facts.words("copies.single", pages)
    files = {
        WORKSHEET: sheet,
        RUN_OF_SHOW: press.print(facts, "run_of_show", [run_of_show(lesson, facts, stamp, copies)])[
            0
        ],
        ANSWER_KEY: press.print(facts, "key", [answer_key(lesson, facts, stamp)])[0],
    }
    return Pack(files, copies)
