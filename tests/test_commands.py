import json
import os
import subprocess
import sys
from pathlib import Path

import paper
import pytest
from specs import FRUIT, SPAM, class_list

import worksheets

DOCUMENTS = {"worksheet.pdf", "run-of-show.pdf", "answer-key.pdf"}


def process(*arguments, cwd, **environment):
    """The command line in a process of its own."""
    root = str(Path(worksheets.__file__).parents[1])
    return subprocess.run(
        [sys.executable, "-m", "worksheets", *arguments],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": root} | environment,
        capture_output=True,
        check=True,
    )


def test_build_says_where_the_files_are_and_how_to_copy_them(run, tmp_path):
    said = run("build", "sp-cs-016").stdout
    assert {path.name for path in (tmp_path / "build" / SPAM).iterdir()} == DOCUMENTS
    assert str(tmp_path / "build" / SPAM) in said
    assert "two-sided" in said


def test_out_and_paper(run, tmp_path):
    run("build", SPAM, "--out", "a/b", "--paper", "A4")
    sheet = paper.reader((tmp_path / "a/b/worksheet.pdf").read_bytes())
    assert round(sheet.pages[0].mediabox.height) == 842


def test_list(run):
    listed = json.loads(run("list", "--json").stdout)
    assert listed[0]["id"] == SPAM
    plain = run("list").stdout
    assert all(each["id"] in plain and each["title"] in plain for each in listed)


def test_solve(run, tmp_path):
    (tmp_path / "fruit.yaml").write_text(FRUIT, encoding="utf-8")
    solved = json.loads(run("solve", "fruit.yaml", "--json").stdout)
    assert solved["examples"][0] == {"id": "A", "at": [7, 8], "label": "orange"}
    assert solved["new_points"] == [
        {
            "id": "N1",
            "at": [9, 6],
            "distances": {"A": 4, "B": 2, "C": 4, "D": 4},
            "votes": [
                {"k": 1, "neighbors": ["B"], "answer": "orange", "depends_on_tie": False},
                {"k": 3, "neighbors": [*"BACD"], "answer": "orange", "depends_on_tie": True},
            ],
        }
    ]
    assert "A, C, and D tie" in " ".join(run("solve", "fruit.yaml").stdout.split())


def test_check_reports_every_lesson_and_writes_nothing(run, tmp_path):
    (tmp_path / "a.yaml").write_text(FRUIT + "pages: 1\n", encoding="utf-8")
    (tmp_path / "b.yaml").write_text(FRUIT + "page: 1\n", encoding="utf-8")
    result = run("check", "a.yaml", SPAM, "b.yaml", status=1)
    assert result.stdout == f"{SPAM}: no problems\n"
    assert "a.yaml:15:8: the worksheet takes 2 pages" in result.stderr
    assert "b.yaml:15:1: unknown key 'page'\n  Did you mean 'pages'?" in result.stderr
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("build SP-CS-16", 1, f"Did you mean '{SPAM}'"),
        ("build missing.yaml", 1, "cannot read missing.yaml"),
        ("build .", 1, "cannot read"),
        (f"build {SPAM} --roster missing.csv", 1, "no such file"),
        (f"reprint {SPAM} ABCD", 1, "not 4"),
        ("build", 2, "LESSON"),
        (f"build {SPAM} --paper a5", 2, "a4"),
        (f"build {SPAM} --versions 0", 2, "--versions"),
        (f"build {SPAM} --seed x", 2, "--roster or --versions"),
        (f"build {SPAM} --by-section", 2, "--roster"),
    ],
)
def test_a_refusal_has_its_status_and_writes_nothing(run, tmp_path, arguments, status, words):
    assert words in run(*arguments.split(), status=status).stderr
    assert not list(tmp_path.iterdir())


def test_help_and_version(run):
    assert f"worksheets build {SPAM}" in run("--help").stdout
    assert "--roster" in run("build", "-h").stdout
    assert run("--version").stdout.startswith("worksheets, version ")


def test_help_waits_for_no_heavy_library(tmp_path):
    imported = process("--help", cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"click" in imported
    assert not [name for name in (b"numpy", b"reportlab", b"pydantic") if name in imported]


def test_another_process_writes_the_same_bytes_on_any_console(tmp_path):
    roster = class_list(tmp_path, ["王小明", "محمد علي", "தமிழ்", "Rosa Peña"])
    here = worksheets.render(SPAM, class_set=worksheets.ClassSet(roster=roster)).files
    settings = {"PYTHONHASHSEED": "1", "PYTHONIOENCODING": "ascii", "TZ": "UTC+9"}
    process("build", SPAM, "--roster", roster.name, "--out", "out", cwd=tmp_path, **settings)
    assert {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()} == here


def test_a_program_that_imports_worksheets_can_still_use_reportlabs_images():
    program = """
import sys, worksheets.api
assert "PIL.Image" not in sys.modules
import io, PIL.Image
from reportlab.lib.utils import ImageReader
PIL.Image.new("L", (3, 2)).save(png := io.BytesIO(), "PNG")
print(ImageReader(png).getSize())
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("(3, 2)", "")
