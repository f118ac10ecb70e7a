"""Codes on paper keep their sheets.

golden.json holds sheets that have been released. Add to it; never change what is there.
"""

import json
from pathlib import Path

import pytest

import worksheets

GOLDEN = json.loads((Path(__file__).parent / "golden.json").read_text("utf-8"))


def numbers(version):
    rows = (*version["examples"], *version["new_points"], *version.get("test_set", ()))
    return " ".join(",".join(map(str, row["at"])) for row in rows)


def test_every_bundled_lesson_is_pinned():
    assert set(GOLDEN["sheets"]) == {lesson.id for lesson in worksheets.list_lessons("paper")}


@pytest.mark.parametrize("lesson", GOLDEN["sheets"])
def test_a_seed_and_a_place_give_the_same_code_and_numbers(lesson):
    files = worksheets.render(lesson, class_set=worksheets.ClassSet(60, seed="golden")).files
    versions = json.loads(files["class.json"])["versions"]
    found = {str(n): [versions[n - 1]["code"], numbers(versions[n - 1])] for n in (1, 17, 60)}
    assert found == GOLDEN["sheets"][lesson]


def test_a_format_1_record_still_seats_its_class(tmp_path):
    (tmp_path / "class.json").write_text(json.dumps(GOLDEN["record"]), "utf-8")
    roster = tmp_path / "golden.txt"
    roster.write_text("New Comer\nLi Wei\nRosa Vega\n", "utf-8")
    worksheets.build("SP-CS-016", tmp_path, class_set=worksheets.ClassSet(roster=roster))
    record = json.loads((tmp_path / "class.json").read_text("utf-8"))
    assert record["students"][:0:-1] == GOLDEN["record"]["students"]
