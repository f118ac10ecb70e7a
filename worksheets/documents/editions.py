"""Telling the teacher which editions of the sheet are in the stack, and who gets them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from worksheets.blocks import Block, Items, Paragraph, bold
from worksheets.documents.common import total_marks
from worksheets.lesson.facts import Facts, Voice, capitalized
from worksheets.lesson.placeholders import say
from worksheets.options import Edition
from worksheets.spec import Lesson


class Editions(NamedTuple):
    """The students who get each edition (none are named if all do), and the sheets' voices."""

    holders: Mapping[Edition, Sequence[str]]
    voices: Sequence[Voice]

    def _features(self, facts: Facts, edition: Edition) -> list[str]:
        features = [facts.words("edition.large_print")] * edition.large_print
        features += [facts.words(f"edition.{edition.tier}")] if edition.tier else []
        if edition.language.casefold() != facts.wording.language:
            features.append(facts.wording.language_name(edition.language))
        return features

    def _support_notes(self, lesson: Lesson, facts: Facts) -> list[str]:
        outline = facts.outline
        if not outline.support_questions or not any(voice.support for voice in self.voices):
            return []
        questions = say(facts, "{support_questions}")
        notes = [facts.words("edition.support_note", support_questions=questions)]
        if outline.support_rows:
            rows = say(facts, "{support_rows}")
            notes.append(facts.words("edition.support_rows", support_rows=rows))
        kept = [entry for entry in lesson.entries if entry.name in outline.on_support_sheet]
        if marks := total_marks(facts, kept):
            notes.append(facts.words("edition.support_marks", marks=marks))
        return notes

    def who_gets_what(self, lesson: Lesson, facts: Facts) -> list[Block]:
        entries = []
        for edition, names in self.holders.items():
            if features := self._features(facts, edition):
                lead = facts.words("edition.lead", edition=capitalized(", ".join(features)))
                who = facts.wording.join(names) if names else facts.words("edition.everyone")
                entries.append(f"{bold(lead)} {who}.")
        if not entries:
            return []
        said = [facts.words("edition.same_key")]
        if support := self._support_notes(lesson, facts):
            said += [*support, facts.words("edition.support_script")]
        return [Items(tuple(entries)), Paragraph(" ".join(said))]

    def marking_notes(self, lesson: Lesson, facts: Facts) -> list[Block]:
        """What a marker must know to use the one key on every edition."""
        notes, setup = self._support_notes(lesson, facts), facts.setup
        for voice in {voice.wording.language: voice for voice in self.voices}.values():
            pairs = [
                f"{bold(voice.translate(label))} = {facts.label(label)}"
                for label in (setup.labels if setup.method.predict == "label" else ())
                if voice.translate(label) != facts.label(label)
            ]
            if pairs:
                language = capitalized(facts.wording.language_name(voice.wording.language))
                notes.append(
                    facts.words("edition.labels", language=language, pairs=", ".join(pairs))
                )
        return [Paragraph(" ".join(notes))] if notes else []
