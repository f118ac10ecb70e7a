"""`new`, `schema`, `build --watch` and the tutorial."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from threading import Timer

import paper
import pytest
import yaml
from jsonschema import Draft202012Validator
from served import COMMAND, ENVIRONMENT, ROOT
from specs import FRUIT, SAME_AS_SPAM, SPAM, TITLE, with_question

import worksheets
from worksheets.catalog import bundled_files
from worksheets.resources import LESSON_SPECS
from worksheets.schema import spec_schema

TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
*STEPS, EXTENDING = re.findall(r"```yaml\n(.*?)```", TUTORIAL, re.DOTALL)


class EditorsLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which `on` and `no` are text."""


EditorsLoader.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, n: {"true": True, "false": False}.get(n.value, n.value)
)


def schema_faults(text):
    return [
        e.message
        for e in Draft202012Validator(spec_schema()).iter_errors(yaml.load(text, EditorsLoader))
    ]


def sheet_text(folder):
    return paper.text(Path("build", folder, "worksheet.pdf").read_bytes())


def test_the_starter_builds_and_names_a_schema_that_accepts_it(run):
    run("new", "drafts/010.yaml")
    text = Path("drafts/010.yaml").read_text(encoding="utf-8")
    schema = Path("drafts", re.match(r"# yaml-language-server: \$schema=(.+)", text)[1])
    assert json.loads(schema.read_bytes()) == json.loads(run("schema").stdout)
    assert schema_faults(text) == []
    run("build", "drafts/010.yaml")
    assert TITLE in sheet_text("010")
    run("check", "drafts/010.yaml", "--versions", 30)
    uncommented = re.sub(r"(?m)^# (?=\w+:$|  )", "", text)
    assert worksheets.load_text(uncommented).spec.intent


@pytest.mark.parametrize("lesson", bundled_files())
def test_a_copy_of_a_lesson_has_its_answers(run, lesson):
    run("new", "copy.yaml", "--from", lesson.lower())
    assert worksheets.solve("copy.yaml") == {**worksheets.solve(lesson), "id": "copy"}


def test_a_lesson_that_reads_other_files_is_extended_or_refused(run):
    Path("base.yaml").write_text(FRUIT, encoding="utf-8")
    Path("top.yaml").write_text("format: 1\nid: top\nextends: base.yaml\n", encoding="utf-8")
    run("new", "next.yaml", "--from", "top.yaml")
    assert worksheets.load("next.yaml").title == TITLE
    assert "same folder" in run("new", "far/x.yaml", "--from", "top.yaml", status=1).stderr
    assert not Path("far").exists()


@pytest.mark.parametrize("more", [[], ["--project"]])
def test_a_starter_from_a_table_builds_and_fits_the_schema(run, more):
    shutil.copy(LESSON_SPECS / "data" / "iris.csv", "flowers.csv")
    run("new", "mine.yaml", "--data", "flowers.csv", *more)
    assert schema_faults(Path("mine.yaml").read_text(encoding="utf-8")) == []
    run("build", "mine.yaml")
    assert Path("build/mine/starter.ipynb").exists() == bool(more)


def test_new_replaces_nothing(run):
    for name in ("mine.yaml", "worksheets.schema.json"):
        Path(name).write_text("my work", encoding="utf-8")
    assert "already exists" in run("new", "mine.yaml", status=1).stderr
    assert ".yaml" in run("new", "other", status=1).stderr
    run("new", "other.yaml")
    assert (
        Path("mine.yaml").read_bytes() == Path("worksheets.schema.json").read_bytes() == b"my work"
    )


def test_the_schema_is_valid_and_describes_every_key():
    schema = spec_schema()
    Draft202012Validator.check_schema(schema)
    models = {"": schema, **schema["$defs"]}
    keys = [(name, *key) for name, m in models.items() for key in m.get("properties", {}).items()]
    assert len(keys) > 100
    assert [(name, key) for name, key, value in keys if not value.get("description")] == []


def test_the_schema_accepts_what_builds():
    reworded = SAME_AS_SPAM + "parts: {label: {questions: {friend: {lines: 1}}}}\nchallenge: drop\n"
    bundled = (path.read_text(encoding="utf-8") for path in bundled_files().values())
    for text in (FRUIT, reworded, EXTENDING, "".join(STEPS), *bundled):
        assert schema_faults(text) == []


@pytest.mark.parametrize(
    "text",
    [
        FRUIT.replace("title", "titel"),
        FRUIT.replace("manhattan", "taxi"),
        FRUIT.replace(", label: orange", ""),
        FRUIT.replace("id: fruit\n", ""),
        FRUIT + "minutes: soon\n",
        FRUIT + "oral: {}\n",
        FRUIT + "kind: project\n",
        with_question("kind: essay"),
        with_question("kind: vote", "colour: red"),
    ],
)
def test_the_schema_refuses_what_check_refuses(text):
    assert schema_faults(text)
    with pytest.raises(worksheets.InputError):
        worksheets.load_text(text)


def test_each_step_of_the_tutorial_builds(run):
    commands = re.findall(r"^worksheets (.+)", TUTORIAL, re.MULTILINE)
    run(*shlex.split(commands[0]))
    for count in range(1, len(STEPS) + 1):
        Path("pets.yaml").write_text("".join(STEPS[:count]), encoding="utf-8")
        run("build", "pets.yaml")
    assert "A puppy measures (3, 5)" in sheet_text("pets").replace("\xa0", " ")
    votes = worksheets.solve("pets.yaml")["new_points"][1]["votes"]
    assert [(v["neighbors"], v["answer"]) for v in votes] == [(["C"], "cat"), (list("CDE"), "dog")]
    for command in commands[2:]:
        run(*shlex.split(command))
    with pytest.raises(worksheets.InputError, match="break the condition 'outvoted'"):
        worksheets.load_text("".join(STEPS[:2]).replace("[7, 6]", "[10, 8]"))
    shorter = worksheets.load_text(EXTENDING)
    assert len(shorter.entries) == len(worksheets.load(SPAM).entries) - 1
    assert worksheets.check(shorter) == []


def test_watch_rebuilds_on_save_and_survives_errors(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    base = Path("shared/base.yaml")
    base.parent.mkdir()
    base.write_text(FRUIT.replace("[9, 6]", "[9, six]"), encoding="utf-8")
    Path("top.yaml").write_text(f"format: 1\nid: top\nextends: {base.as_posix()}\n", "utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    command = [*COMMAND, "build", "top.yaml", "--watch"]
    with subprocess.Popen(command, env=ENVIRONMENT, **pipes) as process:
        (patience := Timer(60, process.kill)).start()

        def after_saving(text, expected):
            if text:  # as editors do: write another file, then rename it
                (draft := base.with_suffix(".tmp")).write_text(text, encoding="utf-8")
                draft.replace(base)
            assert any(expected in line for line in process.stdout)
            assert any("Watching" in line for line in process.stdout)

        try:
            after_saving(None, "base.yaml:14")
            after_saving(FRUIT, "Wrote")
            after_saving(FRUIT + "colour: red\n", "unknown key")
            assert TITLE in sheet_text("top")
            after_saving(FRUIT.replace(TITLE, "Citrus"), "Wrote")
            assert "Citrus" in sheet_text("top")
        finally:
            patience.cancel()
            process.terminate()
