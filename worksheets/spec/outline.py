"""Numbering a lesson's parts and questions, and timing its schedule."""

from collections.abc import Callable, Container, Sequence
from string import ascii_uppercase

from worksheets.fields import SHEET_TRAITS
from worksheets.lesson.facts import Facts, Outline
from worksheets.lesson.setup import Setup
from worksheets.problems import Place, Problems, UnknownNameError, refusal
from worksheets.questions import Question
from worksheets.spec.lesson import Entry, Period, Section
from worksheets.spec.model import LessonSpec, Teacher

MOST_QUESTIONS = 300
_NEEDS = {
    "new_points": "`new_points`",
    "plot": "one or two features that are numbers",
    "regions": "two features that are numbers, and at most five labels",
    "labels": "labels, not numbers to predict",
    "several_k": "several values in method.k",
    "ratings": "`ratings`",
}


def _bound(question: Question, setup: Setup, problems: Problems) -> list[Question]:
    for trait in (trait for trait in question.needs if trait not in setup.traits):
        message = f"a `{vars(question)['kind']}` question needs {_NEEDS[trait]}"
        problems.add(question.place, message, f"Drop the question, or give it `when: {trait}`.")
        return []
    return list(question.bind(setup, problems))


def read_sections(spec: LessonSpec, setup: Setup, problems: Problems) -> tuple[Section, ...]:
    sections: list[Section] = []
    seen: dict[str, int] = {}
    count = total = 0
    for part in spec.parts.values():
        for item in (part, *part.questions.values()):
            for trait in SHEET_TRAITS.intersection((*item.when, *item.unless)):
                hint = "Every sheet has the same questions. Put `when` on a passage of its text."
                problems.add(item.place, f"a part or question cannot depend on {trait}", hint)
        if not part.applies(setup.traits):
            continue
        if len(sections) == len(ascii_uppercase):
            raise refusal(part.place, "there are more parts than letters", "Merge some parts.")
        letter, entries = ascii_uppercase[len(sections)], []
        for name, written in part.questions.items():
            if name in seen:
                hint = f"It is also on line {seen[name]}. Give each question its own name."
                problems.add(name.place, f"the question name '{name}' is repeated", hint)
            seen[name] = name.place.line
            bound = _bound(written, setup, problems) if written.applies(setup.traits) else None
            if bound == []:
                problems.unreadable.add(name)
            for question in bound or ():
                count, total = count + question.numbered, total + 1
                entries.append(Entry(name, str(count) * question.numbered, letter, question))
            if total > MOST_QUESTIONS:
                message = f"this makes over {MOST_QUESTIONS} questions"
                own = name.place if name.place.file == spec.place.file else spec.place
                raise refusal(own, message, "Use fewer new points or values of k.")
        sections.append(Section(letter, part, tuple(entries)))
    return tuple(sections)


def _read_support(
    spec: LessonSpec, setup: Setup, sections: Sequence[Section], problems: Problems
) -> tuple[set[str], set[str]]:
    """The support sheet's rows, if it has only some, and the names of all that it prints."""
    rows, listed = set(), set()
    names = [entry.name for section in sections for entry in section.entries]
    for typed in spec.support.rows if spec.support else ():
        with problems.gathered():
            rows.add(setup.example(typed))
    for typed in spec.support.questions if spec.support else ():
        with problems.gathered():
            if typed.casefold() not in names:
                raise UnknownNameError(typed.place, typed, "question", names)
            listed.add(typed.casefold())
    hidden = {example.id for example in setup.examples} - rows if rows else set()

    def asked_by(questions: Container[str]) -> set[str]:
        entries = (e for section in sections for e in section.entries if e.name in questions)
        return {reading.point for e in entries for reading in e.question.readings(setup)}

    unasked = asked_by(names) - asked_by(listed or names)

    kept: set[str] = set()
    for section in sections:
        numbered = {entry.name for entry in section.entries if entry.number}
        # Working space and notes stay as long as their part, and a point they serve, does.
        part_stays = not listed or not numbered or not listed.isdisjoint(numbered)
        for name, number, _, question in section.entries:
            named = hidden.intersection(question.examples_named())
            out_of_reach = bool(named or (hidden and question.needs_every_example()))
            idle = (served := question.points_served()) and unasked.issuperset(served)
            if name in listed or (number and not listed):
                kept.add(name)
                if out_of_reach:
                    message = f"the support sheet's '{name}' needs examples outside `support.rows`"
                    hint = "Add those rows, or list `support.questions` without it."
                    problems.add(question.place, message, hint)
            elif not number and part_stays and not out_of_reach and not idle:
                kept.add(name)
    return rows, kept


def read_outline(
    spec: LessonSpec, setup: Setup, sections: Sequence[Section], problems: Problems
) -> Outline:
    entries = [entry for section in sections for entry in section.entries]
    numbers: dict[str, tuple[str, ...]] = {}
    for name, number, _, _ in entries:
        numbers[name] = (*numbers.get(name, ()), *[number] * bool(number))
    letters = {
        str(name): s.letter for name, part in spec.parts.items() for s in sections if s.part is part
    }

    rows, supported = _read_support(spec, setup, sections, problems)

    worked = (setup.examples[0].id, (*setup.examples, *setup.points)[1].id)
    if spec.worked_example:
        with problems.gathered():
            worked = (
                setup.example(spec.worked_example.start),
                setup.any_row(spec.worked_example.end),
            )
    pinned = set(worked)
    for name in spec.versions.pinned:
        with problems.gathered():
            pinned.add(setup.any_row(name))

    answers: dict[str, list[Callable[[Facts], str]]] = {}
    for entry in (entry for entry in entries if entry.question.closed):
        answers.setdefault(entry.name, []).append(entry.question.answer)
    numbered = [entry for entry in entries if entry.number]
    return Outline(
        id=spec.id,
        title=spec.title,
        minutes=spec.minutes,
        nouns=(spec.nouns.item, spec.nouns.items),
        questions=numbers,
        parts=letters,
        read_aloud=tuple(e.number for e in numbered if e.question.closed and not e.question.sample),
        reasoning=tuple(e.number for e in numbered if e.question.sample),
        support_rows=tuple(example.id for example in setup.examples if example.id in rows),
        support_questions=tuple(entry.number for entry in numbered if entry.name in supported),
        on_support_sheet=frozenset(supported),
        worked_example=worked,
        pinned=frozenset(pinned),
        to_plot=frozenset(name for e in entries for name in e.question.left_off_the_plot()),
        answers={name: tuple(each) for name, each in answers.items()},
    )


def read_schedule(teacher: Teacher, minutes: int, minutes_place: Place) -> tuple[Period, ...]:
    steps = list(teacher.schedule.values())
    if not steps:
        return ()
    lengths: list[int | None] = []
    for typed in (step.minutes for step in steps):
        if typed.casefold() == "rest" and None not in lengths:
            lengths.append(None)
        elif typed.isascii() and typed.isdigit() and len(typed) < 5 and int(typed):
            lengths.append(int(typed))
        else:
            hint = "Write a whole number of minutes. One step may say `rest`."
            raise refusal(typed.place, f"a step cannot last '{typed}' minutes", hint)
    total = sum(filter(None, lengths))
    if total >= minutes if None in lengths else total != minutes:
        message = f"the schedule's steps add up to {total} minutes, but the lesson has {minutes}"
        hint = "Change `minutes`, or the steps under teacher.schedule."
        raise refusal(minutes_place if minutes_place.line else steps[0].place, message, hint)
    periods, start = [], 0
    for step, length in zip(steps, lengths, strict=True):
        periods.append(Period(start, start := start + (length or minutes - total), step))
    return tuple(periods)
