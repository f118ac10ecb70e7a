"""The handout and the answer key of a project."""

from collections.abc import Iterator

from msgspec.structs import replace

from worksheets.blocks import (
    Block,
    Heading,
    Items,
    Lines,
    NameLine,
    Numbered,
    Panel,
    Paragraph,
    Table,
    Together,
    bold,
)
from worksheets.documents.common import led_by
from worksheets.fields import Passage
from worksheets.lesson.facts import capitalized
from worksheets.project import words as said
from worksheets.project.code import hint, step_titles
from worksheets.project.load import Project
from worksheets.project.results import RESULTS, emptied
from worksheets.project.study import Study
from worksheets.project.words import Studies, model_name, one_text, paragraphs, words
from worksheets.spec.model import Task

_SPARE_LINES = 2


def section(title: str, blocks: list[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []


def _oral(project: Project) -> list[Task]:
    return [task for task in project.spec.oral.values() if task.applies(said.TRAITS)]


def _about(study: Study) -> list[Block]:
    spec = study.spec
    told = filter(None, (spec.about, spec.credit and words("credit", credit=spec.credit)))
    text = " ".join(told)
    return led_by(words("about", name=capitalized(study.name)), [Paragraph(text)] if text else [])


def _report_brief(project: Project) -> list[Block]:
    entries = tuple(
        words(
            "criterion",
            title=bold(f"{each.title}."),
            text=one_text(project.studies, each.text),
            marks=each.marks,
        )
        for each in project.spec.report.values()
    )
    return [Items(entries)] if entries else []


def _report_marking(project: Project) -> list[Block]:
    rows = tuple(
        (str(each.title), str(each.marks), one_text(project.studies, each.sample))
        for each in project.spec.report.values()
    )
    head = tuple(map(words, ("section", "marks", "look_for")))
    return [Table(head, rows, "lcl", "prose")] if rows else []


def handout(project: Project) -> list[Block]:
    spec, studies = project.spec, project.studies
    blocks: list[Block] = [
        NameLine(words("sheet.name"), "", words("sheet.date"), ""),
        Heading(spec.title, 1),
        *([Paragraph(spec.subtitle, "subtitle")] if spec.subtitle else []),
        *([Panel(tuple(paragraphs(studies, spec.opening)))] if spec.opening else []),
        *(block for study in studies for block in _about(study)),
    ]
    for name, title in step_titles(project).items():
        blocks.append(Together(tuple(_step(project, name, title)), title))
    if questions := tuple(one_text(studies, task.text) for task in _oral(project)):
        note = Paragraph(words("oral_note"), introduces=True)
        blocks.append(Together((Heading(words("oral")), note, Items(questions, "number"))))
    if spec.extension:
        blocks += section(words("extension"), paragraphs(studies, spec.extension.text))
    return blocks


def _step(project: Project, name: str, title: str) -> Iterator[Block]:
    studies, step = project.studies, project.spec.step(name)
    yield Heading(title)
    yield from paragraphs(studies, step.task)
    if code := hint(studies, name):
        yield Paragraph(code, "code")
    yield from map(emptied, RESULTS[name](studies)[0])
    if name == "report":
        yield from _report_brief(project)
    if step.question:
        yield Numbered("", one_text(studies, step.question))
        yield Lines(step.lines, _SPARE_LINES)


def _answer(studies: Studies, number: str, *prose: list[Passage]) -> list[Block]:
    """A question, its sample answer and what else to accept."""
    question, sample, accept = prose
    if not question:
        return []
    blocks = [
        Numbered(number, one_text(studies, question)),
        *led_by(words("key.sample"), paragraphs(studies, sample)),
        *led_by(words("key.accept"), paragraphs(studies, accept)),
    ]
    indented = (
        replace(each, style="answer")
        if isinstance(each, Paragraph) and each.style == "body"
        else each
        for each in blocks
    )
    return [Together(tuple(indented))]


def answer_key(project: Project) -> list[Block]:
    spec, studies = project.spec, project.studies
    blocks = section(words("glance"), [_glance(studies), Paragraph(words("ties"))])
    for name, title in step_titles(project).items():
        step, (tables, shown) = spec.step(name), RESULTS[name](studies)
        report = _report_marking(project) if name == "report" else []
        answer = _answer(studies, "", step.question, step.sample, step.accept)
        blocks += section(
            title, [*(Together((table,)) for table in tables), *shown, *report, *answer]
        )
    oral = [
        block
        for number, task in enumerate(_oral(project), start=1)
        for block in _answer(studies, f"{number}.", task.text, task.sample, task.accept)
    ]
    blocks += section(words("oral"), oral)
    if task := spec.extension:
        blocks += section(
            words("extension"), _answer(studies, "", task.text, task.sample, task.accept)
        )
    return [*blocks, *section(words("differs"), [_slips(studies)])]


def headline_figures(studies: Studies) -> list[tuple[str, str, str]]:
    """The step, the name and the value of each figure that a teacher checks first."""
    first, last = studies[0], studies[-1]
    numbers = {name: str(number) for number, name in enumerate(RESULTS, start=1)}
    tests = (("accuracy", first, False), ("unscaled", last, False), ("scaled", last, True))
    others = [k for k in last.acceptable_ks if k != last.chosen_k]
    chosen = said.with_range(str(last.chosen_k), said.listed(others, either=True))
    return [
        *(
            (
                numbers[step],
                model_name(study, scaled, study.k),
                said.score_text(study.score(scaled)),
            )
            for step, study, scaled in tests
        ),
        *(
            (
                numbers["validate"],
                words("folds_line", model=model_name(study, scaled, study.k)),
                said.folds_text(study.folds(scaled)),
            )
            for study in studies
            for scaled in (False, True)
        ),
        (numbers["validate"], words("chosen_k"), chosen),
        (
            numbers["validate"],
            words("final_at", model=model_name(last, True, last.chosen_k)),
            said.score_text(last.score(True, last.chosen_k)),
        ),
    ]


def _glance(studies: Studies) -> Table:
    head = tuple(map(words, ("step_number", "figure", "expected")))
    return Table(head, tuple(headline_figures(studies)), "cl")


def _slips(studies: Studies) -> Table:
    slips = said.phrases()["slips"]
    kinds = dict.fromkeys("library" if each.split.loader else "table" for each in studies)
    rows = [tuple(slip) for kind in (*kinds, "always") for slip in slips[kind]]
    if figures := [
        f"{model_name(study, scaled)}: {said.folds_text(study.folds_of_all_rows(scaled))}"
        for study in studies
        for scaled in (False, True)
        if study.split.loader
    ]:
        rows.append((words("all_rows_sign"), "\n".join([words("all_rows_cause"), *figures])))
    return Table((words("sign"), words("cause")), tuple(rows), "l", "prose")
