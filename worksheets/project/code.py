"""The starter notebook, the worked script and the table that goes with them.

Users' text enters code only as a quoted literal, and Markdown only with its punctuation escaped.
"""

import csv
import io
import json
import re
from string import Template

from worksheets.blocks import BOLD_OFF, BOLD_ON
from worksheets.project.load import Project
from worksheets.project.split import FOLDS, TEST
from worksheets.project.study import Study
from worksheets.project.words import Studies, code_templates, sentences, table_file, words

_RUNS_AS_FORMULA = re.compile(r"['=+\-@＝＋－＠]")


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # for text on one line, this is Python too


def _filled(code: str, studies: Studies, study: Study, form: str = "notebook") -> str:
    suffix = "" if study is studies[0] else "2"
    path = Template(code_templates()["folder"][form]).substitute(file=_literal(table_file(study)))
    return Template(code).substitute(
        n=suffix,
        name=_literal(study.name)[1:-1],
        path=path,
        loader=study.split.loader,
        cv=FOLDS if study.split.loader else f"folds{suffix}",
        k=study.k,
        largest_k=study.ks[-1],
        plotted=study.pairs[-1][1] + 1,
    )


def _given(studies: Studies, step: str, form: str = "notebook") -> list[str]:
    """The code that loads or splits each data set, in the steps that do so."""
    sections = (code_templates()["library" if each.split.loader else "table"] for each in studies)
    return [
        _filled(section[step], studies, study, form)
        for study, section in zip(studies, sections, strict=True)
        if step in section
    ]


def _own(studies: Studies, step: str, part: str) -> list[str]:
    parts = code_templates()["steps"][step]
    chosen = studies if part == "each" else [studies[-1 if parts.get("data") == "last" else 0]]
    return [_filled(parts[part], studies, study) for study in chosen if part in parts]


def hint(studies: Studies, step: str) -> str:
    """The lines of code that the handout prints."""
    from_library = [each for each in studies if each.split.loader]
    given = [_filled(code_templates()["library"].get(step, ""), studies, s) for s in from_library]
    return "".join([*given, *_own(studies, step, "hint")]).rstrip()


def step_titles(project: Project) -> dict[str, str]:
    """Each step's numbered heading, in order."""
    return {
        name: words("step", number=number, title=" ".join(project.spec.step(name).title.split()))
        for number, name in enumerate(code_templates()["steps"], start=1)
    }


def script(project: Project) -> bytes:
    studies, templates = project.studies, code_templates()
    parts = [templates["script_top"] + _filled(templates["setup"], studies, studies[0])]
    for name, title in step_titles(project).items():
        code = [*_given(studies, name, "script"), *_own(studies, name, "each")]
        if code := [*code, *_own(studies, name, "worked")]:
            parts.append(f"print()\nprint({_literal(title)})\n" + "\n".join(code))
    return "\n\n".join([*parts, templates["script_end"]]).encode("utf-8")


def _markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]<>&#|~$!]", lambda found: f"&#{ord(found[0])};", text)
    return escaped.replace(BOLD_ON, "**").replace(BOLD_OFF, "**")


def notebook(project: Project) -> bytes:
    studies = project.studies
    opening = [f"# {_markdown(project.title)}", words("notebook_note")]
    cells = [
        ("markdown", opening),
        ("code", [_filled(code_templates()["setup"], studies, studies[0])]),
    ]
    for name, title in step_titles(project).items():
        task = sentences(studies, project.spec.step(name).task)
        cells.append(("markdown", [f"## {_markdown(title)}", *map(_markdown, task)]))
        cells += [
            ("code", code) for code in (_given(studies, name), _own(studies, name, "starter"))
        ]
    document = {
        "cells": [
            {
                "cell_type": kind,
                "id": f"cell-{number}",
                "metadata": {},
                "source": "\n\n".join(map(str.rstrip, parts)).splitlines(keepends=True),
                **({"execution_count": None, "outputs": []} if kind == "code" else {}),
            }
            for number, (kind, parts) in enumerate(cells)
            if parts
        ],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return (json.dumps(document, indent=1, ensure_ascii=False) + "\n").encode("utf-8")


def split_table(study: Study) -> bytes:
    """The clean table, with each row's fold. Training rows are in the order that the key used."""

    def text(cell: str) -> str:
        return f"'{cell}" if _RUNS_AS_FORMULA.match(cell) else cell

    data, split = study.data, study.split
    fold_of = {row: str(number) for number, fold in enumerate(split.folds, 1) for row in fold}
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(text, (data.id_name or "row", *data.features, data.label_name, "fold")))
    for row in (*split.training, *split.testing):
        line, name, values, label = data.records[row]
        numbers = (f"{value:f}" for value in values)
        writer.writerow([text(name) or line, *numbers, text(label), fold_of.get(row, TEST)])
    return file.getvalue().encode("utf-8-sig")
