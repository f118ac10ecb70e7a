"""A lesson's own words in another language.

A translation pairs each text with its counterpart. It is looked up by the whole text, so it holds
no numbers, serves any variant that keeps the words, and is never used once they have changed.
"""

from pathlib import Path
from textwrap import shorten

from pydantic import Field

from worksheets.fields import Spec, Text
from worksheets.lesson.placeholders import facts_named, has_words
from worksheets.problems import Place, Problem, Problems, refusal
from worksheets.resources import wording_languages
from worksheets.spec.lesson import Lesson
from worksheets.spec.shape import read_shape
from worksheets.spec.sources import TEMPLATE
from worksheets.spec.tree import MOST_BYTES, read_tree
from worksheets.wording import WRITTEN_IN

_FOLDER = "translations"


class _Pair(Spec):
    source: Text = Field(alias="from")
    target: Text = Field(alias="to")


class _TranslationSpec(Spec):
    texts: list[_Pair]


def _file(spec: Path, language: str) -> Path:
    return spec.parent / _FOLDER / f"{spec.stem}.{language}.yaml"


def _files(lesson: Lesson, language: str) -> list[Path]:
    """The translations of the lesson and of those it extends, its own first."""
    specs = (source.path for source in lesson.sources if source.path != TEMPLATE)
    paths = (_file(spec, language) for spec in specs if spec)
    return [path for path in paths if path.is_file()]


def lesson_languages(lesson: Lesson) -> list[str]:
    return [WRITTEN_IN, *(code for code in wording_languages() if _files(lesson, code))]


def _key(text: str) -> str:
    return " ".join(text.split())


class Translator:
    """Gives each text's translation, and remembers those that have none."""

    def __init__(self, lesson: Lesson, language: str) -> None:
        self._lesson, self._language = lesson, language
        self._missing: dict[str, Place] = {}
        self.pairs: dict[str, Text] = {}
        problems, inherited = Problems(), _file(TEMPLATE, language)
        for path in (*_files(lesson, language), *[inherited] * inherited.is_file()):
            self._read(path, problems)
        problems.raise_any()
        self._check_labels()

    def _read(self, path: Path, problems: Problems) -> None:
        try:
            with path.open("rb") as file:
                tree = read_tree(file.read(MOST_BYTES + 1), str(path), problems)
        except OSError as error:
            hint = "Check that you may open it."
            raise refusal(Place(str(path)), f"cannot read this: {error.strerror}", hint) from None
        if not isinstance(tree.get("texts"), list):
            hint = "Start with `texts:`, then list each pair as `- from:` and `to:`."
            raise refusal(tree.place, "this is not a translation", hint)
        for pair in read_shape(_TranslationSpec, tree, problems)[0].texts:
            if differing := facts_named(pair.source) ^ facts_named(pair.target):
                message = f"the translation and its source differ in {', '.join(sorted(differing))}"
                hint = "Keep every placeholder as it is: the numbers come from them."
                problems.add(pair.target.place, message, hint)
            self.pairs.setdefault(_key(pair.source), pair.target)

    def _check_labels(self) -> None:
        """Labels and categories must stay apart, and in order where that settles a draw."""
        setup = self._lesson.setup
        labels = sorted(label for label in setup.labels if isinstance(label, str))
        for words in (labels, *(feature.categories for feature in setup.features)):
            said = [self.pairs.get(_key(word), word) for word in words]
            place = getattr(said[0], "place", Place(self._lesson.id)) if said else None
            if place and len({word.casefold() for word in said}) < len(said):
                message = f"two of {', '.join(words)} have the same translation"
                raise refusal(place, message, "Give each its own word.")
            if place and words is labels and setup.method.ties != "all" and said != sorted(said):
                message = "the translated labels sort in another order, which would change a draw"
                raise refusal(place, message, "Choose words in the same alphabetical order.")

    def __call__(self, text: str) -> str:
        found = self.pairs.get(_key(text))
        if found is None and has_words(text):
            self._missing.setdefault(text, getattr(text, "place", Place(self._lesson.id)))
        return text if found is None else found

    def problems(self) -> list[Problem]:
        lesson, language = self._lesson, self._language
        file = Path(_FOLDER, _file(Path(lesson.sources[0].name), language).name)
        how = f"{file} beside the spec, as `- from:` and `to:`."
        if self._missing and not _files(lesson, language):
            # This is most often a teacher's slip, so the way out comes last, where it is seen.
            listed = "".join(f"\n    {shorten(text, 90)}" for text in self._missing)
            message = f"this lesson has no '{language}' translation. It would need:{listed}"
            hint = (
                f"It comes in: {', '.join(lesson_languages(lesson))}. Choose one of those, here "
                f"and in any class list. To translate it, put these texts in {how}"
            )
            return [Problem(Place(lesson.id), message, hint)]
        return [
            Problem(place, f"no '{language}' translation of: {_key(text)}", f"Add it to {how}")
            for text, place in self._missing.items()
        ]
