"""Turning a lesson into the bytes of its documents."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import islice
from typing import NamedTuple, Self

from worksheets.blocks import Sheet, plain
from worksheets.documents.common import document_title
from worksheets.documents.editions import Editions
from worksheets.documents.key import answer_key
from worksheets.documents.run_of_show import run_of_show
from worksheets.documents.worksheet import worksheet
from worksheets.lesson.facts import Facts, HandingOut, Voice
from worksheets.options import STANDARD, Edition, Paper
from worksheets.pdf import Extent, Printer, unprintable
from worksheets.problems import InputError, Place, Problems, refusal, suggest
from worksheets.resources import wording_languages
from worksheets.spec import Lesson
from worksheets.spec.checks import check_printable
from worksheets.spec.translation import Translator
from worksheets.wording import WRITTEN_IN, wording_for

WORKSHEET, RUN_OF_SHOW, ANSWER_KEY = "worksheet.pdf", "run-of-show.pdf", "answer-key.pdf"
_SHEETS_AT_ONCE = 100


class Pack(NamedTuple):
    """A build's files by name, how to copy the worksheet, and anything else to tell the teacher."""

    files: dict[str, bytes]
    copies: str
    notes: tuple[str, ...] = ()


def stamp_of(*inputs: str) -> str:
    """A short mark that all of one build's documents print."""
    return sha256("\0".join(inputs).encode("utf-8", "replace")).hexdigest()[:6].upper()


class Press:
    """Prints one lesson's documents on one size of paper.

    Used as a context, it ends by refusing a pack that met words with no translation.
    """

    def __init__(self, lesson: Lesson, paper: Paper, edition: Edition = STANDARD) -> None:
        self.lesson, self.paper, self.edition = lesson, paper, edition
        self._translators: dict[str, Translator] = {}
        self._voices: dict[tuple[str, bool, HandingOut], Voice] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        missing = [problem for each in self._translators.values() for problem in each.problems()]
        if missing and (error is None or isinstance(error, InputError)):
            raise InputError(*missing) from None

    def voice(self, handing_out: HandingOut = "single", edition: Edition | None = None) -> Voice:
        """How a student's sheet in `edition` is worded; without one, the teacher's pages."""
        teacher = self.edition.teacher_language or self.edition.language
        language = (edition.language if edition else teacher).casefold()
        key = (language, bool(edition and edition.tier == "support"), handing_out)
        if key not in self._voices:
            lesson, translate = self.lesson, self._translator(language)
            self._voices[key] = Voice(
                lesson.setup, lesson.outline, wording_for(language), translate, handing_out, key[1]
            )
        return self._voices[key]

    def _translator(self, language: str) -> Callable[[str], str]:
        if language == WRITTEN_IN:
            return str
        if language not in wording_languages():
            hint = suggest(language, wording_languages())
            raise refusal(Place(self.lesson.id), f"there is no language '{language}'", hint)
        if language not in self._translators:
            self._translators[language] = Translator(self.lesson, language)
            problems = Problems()
            check_printable(self._translators[language].pairs.values(), unprintable, problems)
            problems.raise_any()
        return self._translators[language]

    def print(
        self, facts: Facts, kind: str, sheets: Iterable[Sheet], two_sided: bool = False
    ) -> tuple[bytes, list[int]]:
        """The PDF, and how many pages each of its sheets took."""
        title = plain(document_title(self.lesson, facts, kind))
        printer = Printer(title, facts.wording.language, self.paper, two_sided)
        pages, waiting = [], iter(sheets)
        while batch := list(islice(waiting, _SHEETS_AT_ONCE)):
            for sheet, extent in zip(batch, printer.add(*batch), strict=True):
                if extent.too_tall or extent.overflow_mm:
                    raise self._misfit(kind, sheet, extent)
                pages.append(extent.pages)
        return printer.finish(), pages

    def _misfit(self, kind: str, sheet: Sheet, extent: Extent) -> InputError:
        lesson, paper = self.lesson, self.paper.capitalize()
        if not extent.overflow_mm:
            message = f"a table row or figure in the {kind.replace('_', '-')} is taller than a page"
            return refusal(Place(lesson.sources[0].name), message, "Shorten its text.")
        if sheet.page_limit != lesson.spec.pages:
            message = (
                f"the worksheet takes {extent.pages} pages, and the most is {sheet.page_limit}"
            )
            return refusal(Place(lesson.sources[0].name), message, "Split it into several lessons.")
        names = extent.overflow or ("the end of the sheet",)
        what = names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"
        language = f" in '{sheet.language}'" * (sheet.language != WRITTEN_IN)
        message = (
            f"the worksheet{language} takes {extent.pages} pages on {paper}, but `pages` is "
            f"{lesson.spec.pages}: {what} overflowed by {extent.overflow_mm} mm"
        )
        hint = "Shorten the text, lower some `lines`, drop a question, or raise `pages`."
        return refusal(lesson.pages_place, message, hint)


def single_pack(press: Press) -> Pack:
    """The three documents for a class in which everyone has the written numbers."""
    lesson, edition = press.lesson, press.edition
    facts, stamp = Facts(press.voice(), lesson.written), stamp_of(lesson.digest)
    student = Facts(press.voice(edition=edition), lesson.written)
    printed = worksheet(lesson, student, stamp, edition)
    sheet, (pages,) = press.print(student, "worksheet", [printed])
    copies = facts.words("copies.single", pages)
    editions = Editions({edition: ()}, [student.voice])
    show = run_of_show(lesson, facts, stamp, copies, editions)
    files = {
        WORKSHEET: sheet,
        RUN_OF_SHOW: press.print(facts, "run_of_show", [show])[0],
        ANSWER_KEY: press.print(facts, "key", [answer_key(lesson, facts, stamp, editions)])[0],
    }
    return Pack(files, copies)
