"""A class's print file, marking grid and record."""

import csv
import io
import json
import re
from itertools import pairwise

import paper
import pytest
from specs import (
    FRUIT,
    LONG_NAME,
    NO_FONT_NAME,
    SHAPED_NAMES,
    SPAM,
    UNSHAPED_NAMES,
    WORLD_NAMES,
    class_list,
    names,
)

import worksheets
from worksheets import ClassSet, InputError


@pytest.fixture
def build(tmp_path):
    """Builds a class into one folder, and gives each student's (name, code)."""

    def seats(lines, lesson=SPAM, **options):
        wanted = ClassSet(roster=class_list(tmp_path, lines), full_keys=False, **options)
        seats.notes = " ".join(worksheets.build(lesson, seats.folder, class_set=wanted).notes)
        record = json.loads((seats.folder / "class.json").read_bytes())
        return [(each["name"], each["code"]) for each in record["students"]]

    seats.folder = tmp_path / "out"
    return seats


def spreadsheet(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_each_student_has_two_pages_with_name_and_code_on_both(world_class):
    data = world_class.files["worksheet.pdf"]
    pages, students = paper.pages(data), json.loads(world_class.files["class.json"])["students"]
    assert [student["name"] for student in students] == WORLD_NAMES
    assert len(pages) == 2 * len(WORLD_NAMES)
    for number, page in enumerate(pages):
        name, code = students[number // 2]["name"], students[number // 2]["code"]
        assert paper.CODE.findall(page) == [code]
        assert (name in page) or name not in (*UNSHAPED_NAMES, LONG_NAME)
    spoken = " ".join(paper.spoken(data))
    assert all(spoken.count(word) >= 2 for name in SHAPED_NAMES for word in name.split())


def test_a_name_that_no_font_has_is_left_blank_and_the_teacher_is_told(world_class):
    number = WORLD_NAMES.index(NO_FONT_NAME) + 1
    page = paper.pages(world_class.files["worksheet.pdf"])[2 * number - 2]
    assert page.startswith("Name: Date:")
    assert any(NO_FONT_NAME in note and "by hand" in note for note in world_class.notes)
    assert f"number {number} on the list" in paper.text(world_class.files["run-of-show.pdf"])
    assert spreadsheet(world_class.files["marking.csv"])[number - 1]["Student"] == NO_FONT_NAME


def test_the_longest_names_change_no_page_count(build):
    build(["Li Wu", "W" * 120, "王" * 120, "محمد " * 23 + "علي"])
    data = (build.folder / "worksheet.pdf").read_bytes()
    assert len(paper.pages(data)) == 8
    assert paper.faults(data) == []


def test_a_sheet_with_an_odd_page_count_still_starts_on_fresh_paper():
    lesson = worksheets.load_text(FRUIT + "parts: {a: {title: A, questions: {v: {kind: vote}}}}")
    data = worksheets.render(lesson, class_set=ClassSet(3)).files["worksheet.pdf"]
    pages = paper.pages(data)
    assert ["Date:" in page for page in pages] == [True, False] * 3
    assert all(paper.CODE.search(page) for page in pages)


@pytest.mark.parametrize("size", ["letter", "a4"])
def test_the_grid_for_32_fits_two_pages_and_matches_the_spreadsheet(tmp_path, size):
    roster = class_list(tmp_path, [*names(31), LONG_NAME])
    files = worksheets.render(SPAM, paper=size, class_set=ClassSet(roster=roster)).files
    head, rows = paper.grid(files["answer-key.pdf"], 2)
    assert head[1:10] == [*"ABCDEFGHI"]
    assert re.findall(r"Q(\d)", " ".join(head)) == [*"12345678"]
    sheet = spreadsheet(files["marking.csv"])
    assert len(rows) == len(sheet) == 32
    for row, line in zip(rows, sheet, strict=True):
        student, _, number, code, *answers = line.values()
        assert " ".join(row).split() == " ".join([number, student, code, *answers]).split()


def test_no_cell_of_the_spreadsheet_is_a_formula(tmp_path):
    source = FRUIT.replace("orange}", '"=SUM(A1)"}').replace("grapefruit}", '"-x"}')
    lesson = worksheets.load_text(source.replace("id: B", 'id: "@B"'))
    lines = ["Name,ID", "=HYPERLINK(x),+cmd", "Ann,007", '"Bo ""B"" Li",3-4']
    files = worksheets.render(lesson, class_set=ClassSet(roster=class_list(tmp_path, lines))).files
    rows = spreadsheet(files["marking.csv"])
    assert [(row["Student"], row["ID"]) for row in rows] == [
        ("'=HYPERLINK(x)", "'+cmd"),
        ("Ann", "'007"),
        ('Bo "B" Li', "'3-4"),
    ]
    cells = [cell for row in rows for cell in (*row, *row.values())]
    assert "'=SUM(A1)" in cells
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize(
    ("count", "asked", "full"), [(4, None, 4), (5, None, 0), (5, True, 5), (2, False, 0)]
)
def test_full_keys(count, asked, full):
    files = worksheets.render(SPAM, class_set=ClassSet(count, full_keys=asked)).files
    key = paper.text(files["answer-key.pdf"])
    assert key.count("N2 at (") == full
    assert ("for each version" in key) == (not full)


def test_the_script_changes_where_the_single_one_would_be_wrong(printed, world_class):
    single = paper.text(printed()["run-of-show.pdf"])
    wrong = ("One worksheet for each student", "Read out the first section", "E and G tie")
    assert all(words in single for words in wrong)
    for files in (printed(versions=4), world_class.files):
        show = paper.text(files["run-of-show.pdf"])
        assert not any(words in show for words in wrong)
        for words in ("Do not read out labels", "That is expected", "(3, 4): 4 + 1 = 5"):
            assert words in show


def test_each_sheet_prints_totals_to_check_its_distances_by(printed):
    files = printed(versions=4)
    fronts = paper.pages(files["worksheet.pdf"])[::2]
    for page, version in zip(fronts, json.loads(files["class.json"])["versions"], strict=True):
        distances = [abs(e["at"][0] - 3) + abs(e["at"][1] - 4) for e in version["examples"]]
        assert re.search(rf"up to {sum(distances)}\b.*A–D\D*{sum(distances[:4])}\b", page)


def test_a_joiner_a_leaver_and_a_new_order_move_nobody(build):
    everyone = names(6)
    first = build(everyone)
    assert build(everyone) == first
    joiner, *rest = build(["Newcomer Li", *everyone[:0:-1]])
    assert rest == first[:0:-1]
    assert joiner[1] not in dict(first).values()
    assert build([*everyone, "Newcomer Li"]) == [*first, joiner]
    assert "earlier" not in build.notes


def test_an_id_follows_a_student_through_a_change_of_name(build):
    (_, first), (_, second) = build(["Name,ID", "Li Wu,41", "Li Wu,42"])
    assert first != second
    assert build(["Name,ID", "Li Chen,42", "Li Wu,41"]) == [("Li Chen", second), ("Li Wu", first)]


@pytest.mark.parametrize("shared", [None, 2])
def test_namesakes_get_different_sheets_that_the_key_tells_apart(build, shared):
    seats = build(["Li Wu", "Rosa Vega", "Li Wu"], versions=shared)
    assert seats[0][1] != seats[2][1]
    key = paper.text((build.folder / "answer-key.pdf").read_bytes())
    assert all(f"{name} {code}" in key for name, code in seats)


def test_a_few_versions_are_dealt_in_turn(build):
    first = build(names(7), versions=3)
    codes = [code for _, code in first]
    assert len(set(codes)) == 3
    assert codes == (codes[:3] * 3)[:7]
    later = build(["Newcomer Li", *names(7)], versions=3)
    assert later[1:] == first
    assert all(a[1] != b[1] for a, b in pairwise(later))


@pytest.mark.parametrize("change", [{"seed": "again"}, {"versions": 2}, {"name": "period4"}])
def test_a_rebuild_with_other_sheets_keeps_the_old_record(build, change):
    build(names(3))
    old = (build.folder / "class.json").read_bytes()
    build(names(3), **change)
    (kept,) = build.folder.glob("class-earlier-*.json")
    assert kept.read_bytes() == old
    assert kept.name in build.notes


def test_coming_back_from_a_second_try_gives_everyone_their_first_sheet(build):
    build(names(3))
    everyone = ["Newcomer Li", *names(3)]
    first = build(everyone)
    assert build(everyone, seed="retry") != first
    (build.folder / "class-earlier-damaged.json").write_bytes(b"[")
    assert build(everyone) == first


def test_the_teacher_is_told_which_pages_are_a_joiners(build):
    build(["Name,Tier", "Rosa Vega,challenge", "Theo King,"])
    assert "New since" not in build.notes
    build(["Name,Tier", "Rosa Vega,challenge", "Newcomer Li,", "Theo King,"])
    first, last = map(int, re.search(r"Newcomer Li \(pages (\d+)–(\d+)\)", build.notes).groups())
    pages = paper.pages((build.folder / "worksheet.pdf").read_bytes())
    assert [n for n, page in enumerate(pages, 1) if "Newcomer Li" in page] == [first, last]


def test_a_task_that_is_marked_from_a_map_has_one_for_each_version():
    key = paper.text(
        worksheets.render(worksheets.load_text(FRUIT), class_set=ClassSet(6)).files[
            "answer-key.pdf"
        ]
    )
    assert "up on the map" in key
    assert "Version 6" in key.partition("Map of every answer, for each version")[2]


def test_the_script_warns_only_where_sheets_round_differently():
    fine = FRUIT.replace("manhattan", "euclidean").replace("[7, 8]", "[7.01, 8.02]")
    for spec, count in ((fine, 150), (fine, 1), (FRUIT, 30)):
        files = worksheets.render(worksheets.load_text(spec), class_set=ClassSet(count)).files
        rules = set(re.findall(r"to (\d) decimal places", paper.text(files["worksheet.pdf"])))
        assert (len(rules) > 1) == (count == 150)
        assert ("more decimal places" in paper.text(files["run-of-show.pdf"])) == (len(rules) > 1)


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 2}', b"[" * 100_000, b"\xff"], ids=len)
def test_a_damaged_record_stops_the_build(build, damage):
    build.folder.mkdir()
    (build.folder / "class.json").write_bytes(damage)
    with pytest.raises(InputError, match="record is damaged"):
        build(names(2))
    assert [path.read_bytes() for path in build.folder.iterdir()] == [damage]


def test_the_command_names_the_folder_and_reports_the_list(run, tmp_path):
    class_list(tmp_path, ["Student,Score", "Points Possible,9", '"Vega, Rosa",1', "Li Wu,2"])
    said = run("build", SPAM, "--roster", "period3.csv").stdout
    assert "Read 2 students" in said
    assert "row 2: Points Possible" in said
    run("build", SPAM, "--versions", 1)
    run("build", SPAM, "--versions", 1, "--class", "7 B")
    folders = list((tmp_path / "build" / SPAM).iterdir())
    assert {folder.name for folder in folders} == {"period3", "class", "7-B"}
    assert all(len(list(folder.iterdir())) == 5 for folder in folders)


def test_one_pack_for_each_section(run, tmp_path):
    class_list(tmp_path, ["Name,Period", "Ann,1", "Bo,2/3", "Cy,1", "Di,"], "all.csv")
    run("build", SPAM, "--roster", "all.csv", "--by-section", "--out", "out")
    records = {
        path.parent.name: json.loads(path.read_bytes())["students"]
        for path in tmp_path.glob("out/*/class.json")
    }
    found = {folder: [each["name"] for each in students] for folder, students in records.items()}
    assert found == {"1": ["Ann", "Cy"], "2-3": ["Bo"], "no-section": ["Di"]}
    assert len({each["code"] for students in records.values() for each in students}) == 4
    class_list(tmp_path, ["Ann"], "one.csv")
    refused = run("build", SPAM, "--roster", "one.csv", "--by-section", status=1)
    assert "no sections" in refused.stderr


def test_the_stamp_outlasts_a_joiner_but_not_another_seating(build):
    def stamp(lines):
        build(lines)
        key = paper.text((build.folder / "answer-key.pdf").read_bytes())
        return re.search(r"· Print (\w+)", key)[1]

    first = stamp(names(3))
    assert stamp(["Newcomer Li", *names(3)]) == first
    (build.folder / "class.json").unlink()
    assert stamp(names(3)[::-1]) != first
