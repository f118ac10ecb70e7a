"""Filling `{placeholders}` in an author's prose from the solved lesson.

A placeholder is a name from `PLACEHOLDERS`, with any arguments in brackets. It only looks up a
fact: no code in a spec is ever run.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from knn_core.ratings import compare
from worksheets.blocks import Block, Items, Paragraph, bold
from worksheets.fields import Passage, Text
from worksheets.lesson import explain, maps
from worksheets.lesson.counting import counts
from worksheets.lesson.facts import Facts, capitalized
from worksheets.lesson.ratings import measure_text
from worksheets.lesson.setup import Point, Reading, Values, place_of
from worksheets.lesson.steps import pair_ranking, steps, worked_steps
from worksheets.problems import Problems, UnknownNameError, refusal

Names = Mapping[str, str]  # what `point` and `k` stand for inside a question
_NO_NAMES: Names = {}
_TOKEN = re.compile(r"\{\{|\}\}|\{\s*(\w+)\s*(?:\(([^{}]*)\))?\s*\}|[{}]")


class Placeholder(NamedTuple):
    parameters: tuple[str, ...]
    value: Callable[..., str]


def _question_numbers(facts: Facts, first: tuple[str, ...], last: tuple[str, ...] = ()) -> str:
    order = [number for numbers in facts.outline.questions.values() for number in numbers]
    ends = sorted((order.index(first[0]), order.index((last or first)[-1])))
    return explain.span(facts, order[ends[0] : ends[1] + 1], order)


def _listed_questions(facts: Facts, numbers: tuple[str, ...]) -> str:
    order = [number for numbers in facts.outline.questions.values() for number in numbers]
    return facts.words("sheet.questions", len(numbers), numbers=explain.span(facts, numbers, order))


def _rows(facts: Facts, names: list[str] | tuple[str, ...]) -> str:
    return explain.span(facts, names, list(facts.setup.index))


def _last_step(facts: Facts, start: str, end: str, worked: bool) -> str:
    if facts.setup.ratings:
        comparison = compare(facts.row(start).at, facts.row(end).at, facts.setup.method, 2)
        return measure_text(facts, comparison.measure, 2)
    ranking, row = pair_ranking(facts, start, end)
    step = steps(facts, ranking.model)[-1]
    return step.worked(ranking, row) if worked else step.result(ranking, row)


def _label(facts: Facts, example: str) -> str:
    return facts.label(facts.setup.examples[facts.setup.index[example]].label)


def _disagreement(facts: Facts) -> str:
    at = maps.disagreement_example(facts) if "map" in facts.setup.traits else None
    if at is None:
        return facts.words("map.no_disagreement")
    return facts.words("map.example", at=facts.at(at), votes=_votes_at(facts, at))


def _votes_at(facts: Facts, at: Values) -> str:
    there, ks = facts.trying(Point("", at), facts.examples()), facts.setup.ks
    return " ".join(explain.vote_working(there, Reading("", k)) for k in sorted({min(ks), max(ks)}))


def _takes(*parameters: str) -> Callable[[Callable[..., str]], Placeholder]:
    return partial(Placeholder, parameters)


_plain, _pair, _vote = _takes(), _takes("example", "row"), _takes("point", "k")
PLACEHOLDERS: dict[str, Placeholder] = {
    "item": _plain(lambda f: f.voice.nouns["item"]),
    "items": _plain(lambda f: f.voice.nouns["items"]),
    "title": _plain(lambda f: f.voice.translate(f.outline.title)),
    "minutes": _plain(lambda f: str(f.outline.minutes)),
    "example_count": _plain(lambda f: f.wording.count(len(f.voice.shown))),
    "examples": _plain(lambda f: _rows(f, [f.setup.examples[row].id for row in f.voice.shown])),
    "new_points": _plain(lambda f: _rows(f, [point.id for point in f.setup.new_points])),
    "labels": _plain(lambda f: f.wording.join(map(f.label, f.setup.labels), "or")),
    "features": _plain(lambda f: f.wording.join(map(f.feature, range(len(f.setup.features))))),
    "feature": _takes("feature")(Facts.feature),
    "at": _takes("row")(lambda f, row: f.at(f.row(row).at)),
    "value": _takes("row", "feature")(lambda f, row, index: f.values(f.row(row).at)[index]),
    "label": _takes("example")(_label),
    "distance": _pair(partial(_last_step, worked=False)),
    "sum": _pair(partial(_last_step, worked=True)),
    "steps": _pair(lambda f, start, end: " ".join(worked_steps(f, start, end))),
    "neighbors": _vote(lambda f, *reading: explain.neighbors_to_accept(f, Reading(*reading))),
    "tally": _vote(lambda f, *reading: explain.tally(f, f.vote(Reading(*reading)))),
    "answer": _vote(lambda f, *reading: f.answer(f.vote(Reading(*reading)))),
    "method": _takes("k")(explain.method_name),
    "ties": _plain(explain.all_ties),
    "disagreement": _plain(_disagreement),
    "counts": _takes("counted")(Facts.at),
    "votes_for": _takes("counted")(_votes_at),
    "key": _takes("answered")(lambda f, answers: " ".join(answer(f) for answer in answers)),
    "distance_rule": _plain(explain.distance_rule),
    "vote_rule": _plain(explain.vote_rule),
    "tie_rule": _plain(explain.tie_rule),
    "worked_example": _plain(explain.worked_example),
    "question": _takes("question")(_question_numbers),
    "questions": _takes("question", "question")(_question_numbers),
    "part": _takes("part")(lambda f, letter: f.words("sheet.part", letter=letter)),
    "read_aloud": _plain(lambda f: _listed_questions(f, f.outline.read_aloud)),
    "reasoning": _plain(lambda f: _listed_questions(f, f.outline.reasoning)),
    "support_rows": _plain(lambda f: _rows(f, f.outline.support_rows)),
    "support_questions": _plain(lambda f: _listed_questions(f, f.outline.support_questions)),
    "hand_out": _plain(lambda f: f.words(f"class.hand_out_{f.voice.handing_out}")),
    "bold": _takes("text")(lambda f, text: bold(text)),
}


def _argument(facts: Facts, kind: str, typed: Text, names: Names) -> Any:
    setup, outline = facts.setup, facts.outline
    if kind in ("question", "part"):
        known: Mapping[str, Any] = outline.questions if kind == "question" else outline.parts
        if not known.get(typed.casefold()):
            listed = (name for name in known if known[name])
            raise UnknownNameError(typed.place, typed, f"numbered {kind}", listed)
        return known[typed.casefold()]
    if kind == "answered":
        if typed.casefold() not in outline.answers:
            raise UnknownNameError(typed.place, typed, "closed question", outline.answers)
        return outline.answers[typed.casefold()]
    if kind == "counted":
        return counts(setup, typed)
    if kind == "text":
        return str(typed)
    if typed == ("k" if kind == "k" else "point") and typed in names:
        typed = Text.at(names[typed], typed.place)
    lookups = {"row": setup.any_row, "example": setup.example, "point": setup.point}
    return {**lookups, "k": setup.k, "feature": setup.feature}[kind](typed)


def _compile(facts: Facts, token: re.Match[str], text: str, names: Names) -> Callable[[Facts], str]:
    """A function that gives the token's value for any version."""
    place, (name, inside) = place_of(text), token.groups()
    if name is None:
        if len(token[0]) == 1:
            hint = "Write a placeholder as {name} or {name(A, B)}, and a plain brace twice: {{."
            raise refusal(place, f"this text has a stray '{token[0]}'", hint)
        return lambda _: token[0][0]
    if name in names:
        return lambda _: names[name]
    if name.lower() not in PLACEHOLDERS:
        raise UnknownNameError(place, name, "placeholder", [*PLACEHOLDERS, *names])
    parameters, value = PLACEHOLDERS[name.lower()]
    whole = parameters in (("text",), ("counted",))
    typed = [] if not inside else [inside] if whole else inside.split(",")
    if len(typed) != len(parameters):
        form = f"{name}({', '.join(parameters)})" if parameters else name
        raise refusal(place, f"{token[0]} has the wrong number of arguments", f"Write {{{form}}}.")
    arguments = [
        _argument(facts, kind, Text.at(each.strip(), place), names)
        for kind, each in zip(parameters, typed, strict=True)
    ]
    if name[0].isupper():
        return lambda facts: capitalized(value(facts, *arguments))
    return lambda facts: value(facts, *arguments)


def _template(facts: Facts, text: str, names: Names) -> list[str | Callable[[Facts], str]]:
    translated = Text.at(facts.voice.translate(text), place_of(text))
    pieces: list[str | Callable[[Facts], str]] = []
    end = 0
    for token in _TOKEN.finditer(translated):
        pieces += [translated[end : token.start()], _compile(facts, token, translated, names)]
        end = token.end()
    return [*pieces, translated[end:]]


def check(facts: Facts, text: Text, names: Names, problems: Problems) -> None:
    """Report each placeholder in `text` that refers to nothing."""
    for token in _TOKEN.finditer(text):
        with problems.gathered():
            _compile(facts, token, text, names)


def facts_named(text: str) -> set[str]:
    """The placeholders in `text` that stand for more than words, in one spelling."""
    tokens = (token for token in _TOKEN.finditer(text) if token[1])
    facts = (token for token in tokens if token[1].lower() not in ("bold", "item", "items"))
    return {token[0].casefold().replace(" ", "") for token in facts}


def has_words(text: str) -> bool:
    """Whether anything in `text` but its placeholders' names is a letter."""
    words = _TOKEN.sub(lambda token: token[2] or "" if token[1] == "bold" else "", text)
    return any(map(str.isalpha, words))


def say(facts: Facts, text: str, names: Names = _NO_NAMES) -> str:
    """`text` in the sheet's language, with its placeholders filled."""
    said = []
    for piece in facts.once((text, *names.values()), lambda: _template(facts, text, names)):
        if isinstance(piece, str):
            said.append(piece)
            continue
        before = facts.reads
        value = piece(facts)
        said.append(facts.stand_in(piece) if facts.stand_in and facts.reads > before else value)
    return "".join(said)


def sentences(facts: Facts, prose: list[Passage], names: Names = _NO_NAMES) -> list[str]:
    """The passages that apply to this sheet, filled in."""
    return [say(facts, each.text, names) for each in prose if each.applies(facts.voice.traits)]


def prose_blocks(facts: Facts, prose: list[Passage], names: Names = _NO_NAMES) -> list[Block]:
    blocks: list[Block] = []
    applying = (each for each in prose if each.applies(facts.voice.traits))
    for style, group in groupby(applying, lambda each: each.style):
        if style == "code":
            blocks += (Paragraph(each.text, "code") for each in group)
        elif style == "paragraph":
            blocks += map(Paragraph, sentences(facts, list(group), names))
        else:
            entries = tuple(sentences(facts, list(group), names))
            blocks.append(Items(entries, "number" if style == "step" else "bullet"))
    return blocks
