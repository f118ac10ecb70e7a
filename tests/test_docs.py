"""The manual's commands, specs and code run, its links lead somewhere, and its PDFs are current."""

import json
import re
import shlex
import shutil
from pathlib import Path
from typing import get_args

import paper
import pytest
from specs import SPAM, class_list

import worksheets
from worksheets.cli import commands
from worksheets.fields import Trait
from worksheets.intent import AnyCondition
from worksheets.lesson.placeholders import PLACEHOLDERS
from worksheets.questions import AnyQuestion
from worksheets.spec.model import LessonSpec, Teacher

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
each_page = pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
_FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def fenced(page, language):
    return [code for kind, code in _FENCE.findall(page.read_text("utf-8")) if kind == language]


def typed_commands(page):
    """Each whole command in a code block or in backticks."""
    found = re.findall(r"(?:^|`|&& |\$ )worksheets ([^`\n#]+)", page.read_text("utf-8"), re.M)
    return [shlex.split(each) for each in found if not each.startswith(("(", "is "))]


@pytest.fixture(scope="module")
def code():
    record = worksheets.render(SPAM, class_set=worksheets.ClassSet(1)).files["class.json"]
    return json.loads(record)["versions"][0]["code"]


@each_page
def test_its_commands_run(page, run, tmp_path, code):
    class_list(tmp_path, ["Name,Section", "Rosa Vega,1", "Li Wei,1", "Sam Ode,2"])
    shutil.copytree(DOCS / "examples", tmp_path / "docs" / "examples")
    shutil.copy(DOCS / "examples" / "leaves.csv", tmp_path)
    for words in typed_commands(page):
        name, *rest = ({"LESSON": SPAM, "CODE": code}.get(word, word) for word in words)
        if name == "serve" or "--watch" in rest:  # these run until stopped, in tests of their own
            commands.commands[name].make_context(name, rest)
        elif rest or name not in ("build", "check", "new", "reprint", "solve"):  # not a mention
            run(name, *rest)


def test_the_manual_has_commands_to_run():
    assert ["build", SPAM] in typed_commands(ROOT / "README.md")


@each_page
def test_its_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("spec", fenced(DOCS / "spec.md", "yaml"), ids=lambda spec: spec.split()[3])
def test_the_references_specs_build(spec):
    assert worksheets.check(worksheets.load_text(spec), class_set=worksheets.ClassSet(3)) == []


def test_the_api_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in fenced(DOCS / "api.md", "python"):
        exec(example, {})
    assert (tmp_path / "out" / "marking.csv").is_file()


def test_the_reference_names_everything():
    words = set(re.findall(r"[\w-]+", (DOCS / "spec.md").read_text("utf-8")))
    models = [
        model for union in (AnyQuestion, AnyCondition) for model in get_args(get_args(union)[0])
    ]
    kinds = [kind for model in models for kind in get_args(model.model_fields["kind"].annotation)]
    keys = [key for model in (LessonSpec, Teacher, *models) for key in model.keys()]  # noqa: SIM118
    assert {*kinds, *keys, *PLACEHOLDERS, *get_args(Trait)} - words == set()


@pytest.mark.parametrize("name", ["worksheet.pdf", "run-of-show.pdf", "answer-key.pdf"])
def test_the_ready_made_files_are_current(printed, name):
    """If this fails, run `python docs/renew.py`."""
    assert paper.pages((DOCS / "ready-made" / name).read_bytes()) == paper.pages(printed()[name])
