"""Large print, support, challenge and a stack that mixes them, read back from the PDFs."""

import csv
import json
import math
import re
from contextlib import closing
from io import StringIO
from itertools import groupby

import bundled
import paper
import pypdfium2 as pdfium
import pytest
from specs import SAME_AS_SPAM, SPAM, class_list, names

import worksheets
from worksheets import ClassSet, Edition

SHEET, SHOW, KEY = "worksheet.pdf", "run-of-show.pdf", "answer-key.pdf"
LARGE = Edition(large_print=True)
SUPPORT, CHALLENGE = Edition(tier="support"), Edition(tier="challenge")
POSITION = re.compile(r"\((−?[\d.,]+?)[,;] (−?[\d.,]+)\)")
EXAMPLE_ROW = re.compile(r"\b([A-I]) (\d+) (\d+) (spam|normal)\b")
TIER_NAMES = re.compile(
    r"support|challenge|\btier|large.print|refuerzo|ampliación|soutien|approfondissement", re.I
)
MIXED = {
    "Ana Ruiz": (",,es", Edition(language="es")),
    "Ben Cole": ("yes,,", LARGE),
    "Chloé Roy": ("yes,support,fr", Edition(True, "support", "fr")),
    "Dev Rao": (",challenge,", CHALLENGE),
    "Eva Sanz": (",,Spanish", Edition(language="es")),
    "Finn Ong": (",,", Edition()),
}
every_lesson = pytest.mark.parametrize("lesson", bundled.PAPER_LESSONS)


def sheet(lesson, edition):
    return bundled.files(lesson, "letter", None, edition)[SHEET]


def smallest_type(data):
    """For each page, the size in points of its smallest letter, after any scaling."""
    raw, matrix, sizes = pdfium.raw, pdfium.raw.FS_MATRIX(), []
    with closing(pdfium.PdfDocument(data)) as pdf:
        for page in pdf:
            found, least = page.get_textpage(), math.inf
            for index in range(found.count_chars()):
                if not raw.FPDFText_IsGenerated(found.raw, index):
                    raw.FPDFText_GetMatrix(found.raw, index, matrix)
                    scale = math.hypot(matrix.c, matrix.d)
                    least = min(least, raw.FPDFText_GetFontSize(found.raw, index) * scale)
            sizes.append(round(least, 2))
    return sizes


def question_numbers(data):
    """The numbers that open a line, from the first part on."""
    text = "\n".join(page.extract_text() for page in paper.reader(data).pages)
    parts = text[re.search(r"^Part(e|ie)?\s[A-Z]\b", text, re.M).start() :]
    return re.findall(r"^(\d+)\.\s", parts, re.M)


def positions(data):
    text = paper.text(data).replace(" ;", ";")
    return {tuple(each.replace(",", ".") for each in pair) for pair in POSITION.findall(text)}


@every_lesson
def test_large_print_has_no_text_under_18_points(lesson):
    for edition in (each for each in bundled.editions(lesson) if each.large_print):
        assert min(smallest_type(sheet(lesson, edition))) >= 18, edition
    assert max(smallest_type(sheet(lesson, Edition()))) < 11


@every_lesson
def test_every_edition_has_the_same_numbers_and_question_numbers(lesson):
    standard, loaded = sheet(lesson, Edition()), bundled.load(lesson)
    numbers = question_numbers(standard)
    assert numbers == [entry.number for entry in loaded.entries if entry.number]
    for edition in bundled.editions(lesson)[1:]:
        data = sheet(lesson, edition)
        if edition.tier == "support":
            kept = loaded.spec.support.questions
            wanted = [e.number for e in loaded.entries if e.number and e.name in kept]
            assert question_numbers(data) == wanted
        else:
            assert question_numbers(data) == numbers, edition
            assert positions(data) >= positions(standard), edition


@every_lesson
def test_no_sheet_names_its_tier(lesson):
    for edition in bundled.editions(lesson):
        data = sheet(lesson, edition)
        assert TIER_NAMES.findall(paper.text(data) + paper.hidden_text(data)) == [], edition


@every_lesson
def test_the_challenge_sheet_is_the_standard_sheet_and_one_more_task(lesson):
    standard, challenge = (paper.text(sheet(lesson, each)) for each in (Edition(), CHALLENGE))
    before, heading, task = challenge.partition("One step further")
    assert heading and heading not in standard
    assert question_numbers(sheet(lesson, CHALLENGE))[-1] + ". " in before
    opening = " ".join(task.split()[:8])
    assert opening not in standard
    assert opening in paper.text(bundled.files(lesson, "letter", None, Edition())[KEY])


def test_the_challenge_has_room_to_write():
    pages = paper.reader(sheet(SPAM, CHALLENGE)).pages
    assert len(pages) == 3
    with closing(pdfium.PdfDocument(sheet(SPAM, CHALLENGE))) as pdf:
        ink = pdf[2].render(grayscale=True).to_numpy() < 250
    ruled = ink.reshape(len(ink), -1).mean(axis=1) > 0.7
    assert sum(is_line for is_line, _ in groupby(ruled)) > 6


def test_the_support_sheet_has_its_rows_with_the_first_worked_and_boxes_for_gaps():
    text = paper.text(sheet(SPAM, SUPPORT))
    assert [row[0] for row in EXAMPLE_ROW.findall(text)] == list("ABCD")
    assert "only four training examples" in text
    worked = re.findall(r"Gap in marks (\d) Gap in capitals (\d) Distance (\d+) ", text)
    new_points = [(3, 4), (8, 4), (2, 0)]
    gaps = [(abs(7 - x), abs(5 - y)) for x, y in new_points]
    assert worked == [(str(x), str(y), str(x + y)) for x, y in gaps]


def test_the_grid_marks_support_sheets_that_have_only_four_examples():
    files = worksheets.render(SPAM, class_set=ClassSet(30), edition=SUPPORT).files
    pages = paper.pages(files[SHEET])
    rows = csv.DictReader(StringIO(files["marking.csv"].decode("utf-8-sig")))
    for front, back, row in zip(pages[::2], pages[1::2], rows, strict=True):
        examples = EXAMPLE_ROW.findall(front)
        assert len(examples) == 4 and row["Code"] in front
        total = sum(abs(int(a) - 3) + abs(int(b) - 4) for _, a, b, _ in examples)
        assert row["Part A N3 total"] == str(total) and f"add up to {total}." in front
        assert row["Part A E"] == row["Q3 N3 k=3"] == row["Q3 N3 k=3 neighbors"] == ""
        for column in ("Q2 N3 k=1", "Q4 N1 k=1", "Q5 N2 k=1"):
            at = re.search(rf"{column.split()[1]} (?:is at )?\((\d+), (\d+)\)", front + back)
            x, y = map(int, at.groups())
            far = [(abs(int(a) - x) + abs(int(b) - y), label) for _, a, b, label in examples]
            assert {label for distance, label in far if distance == min(far)[0]} == {row[column]}


def test_the_key_says_what_a_support_sheet_is_worth():
    files = bundled.files("citrus", "letter", None, SUPPORT)
    worth = re.search(r"\d+ marks", paper.text(files[SHEET]))[0]
    assert f"It is worth {worth}." in paper.text(files[KEY])


def test_a_support_sheet_has_no_table_for_a_point_that_it_never_asks_about():
    assert "from N2" in paper.text(sheet("email", Edition()))
    assert "from N2" not in paper.text(sheet("email", SUPPORT))


@pytest.mark.parametrize(
    ("lesson", "prompt", "under_it"),
    [
        ("flowers", "These maps use", "Petal length"),
        ("good-and-fair", "Use k = 3.", "Gap in"),
        ("email", "Scale N1 at", "Position"),
    ],
)
@pytest.mark.parametrize("size", ["letter", "a4"])
def test_large_print_keeps_a_prompt_with_its_first_table_or_plot(lesson, prompt, under_it, size):
    pages = paper.pages(bundled.files(lesson, size, None, Edition(True, "support"))[SHEET])
    (page,) = (page for page in pages if prompt in page)
    assert under_it in page.partition(prompt)[2]


def test_a_long_name_stays_at_18_points(tmp_path):
    wanted = ClassSet(roster=class_list(tmp_path, ["Christopher Montgomery-Whitfield Jr"]))
    files = worksheets.render(SPAM, class_set=wanted, edition=LARGE).files
    assert min(smallest_type(files[SHEET])) >= 18


def test_a_shaded_map_is_described_row_by_row():
    lesson = worksheets.solve("flowers")
    described = paper.hidden_text(sheet("flowers", Edition()))
    first_map = described.partition("for each value of")[2].partition("Scatter")[0]
    rows = re.findall(r"At (\d+), ([^.]+)\.", first_map)
    assert [int(y) for y, _ in rows] == list(range(2, 13))
    for y, stretches in rows:
        for label, first, last in re.findall(r"(\w+) (?:at|from) (\d+)(?: to (\d+))?", stretches):
            for x in range(int(first), int(last or first) + 1):
                far = [(math.dist(e["at"], (x, int(y))), e["label"]) for e in lesson["examples"]]
                near = {each for distance, each in far if distance == min(far)[0]}
                assert near == {label} or len(near) > 1
    assert "Suppose E is labeled marsh" in described


def test_a_lesson_without_a_challenge_says_so():
    lesson = worksheets.load_text(SAME_AS_SPAM + "challenge: {when: ratings}\n")
    [problem] = worksheets.check(lesson, edition=CHALLENGE)
    assert "no challenge" in problem.message


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    """A mixed class's files, and the same class's with no edition columns."""
    folder = tmp_path_factory.mktemp("mixed")
    lines = ["Name,Large print,Tier,Language", *(f"{n},{cells}" for n, (cells, _) in MIXED.items())]
    return [
        worksheets.render(SPAM, class_set=ClassSet(roster=class_list(folder, each))).files
        for each in (lines, MIXED)
    ]


def by_student(files):
    """Each student's page numbers, found from the code on the pages."""
    owner = {each["code"]: each["name"] for each in json.loads(files["class.json"])["students"]}
    codes = enumerate(paper.CODE.search(page)[0] for page in paper.pages(files[SHEET]))
    runs = groupby(codes, lambda page: owner[page[1]])
    return [(name, [number for number, _ in run]) for name, run in runs]


def test_a_mixed_stack_is_one_file_in_two_sided_order(stack):
    mixed, plain = stack
    assert mixed.keys() == plain.keys()
    held = by_student(mixed)
    assert [name for name, _ in held] == list(MIXED)
    assert all(len(numbers) % 2 == 0 for _, numbers in held)
    pages = paper.pages(mixed[SHEET])
    assert "blank on purpose" in pages[dict(held)["Dev Rao"][3]]


def test_each_student_in_a_mixed_stack_gets_their_edition_of_their_numbers(stack):
    mixed, plain = stack
    pages, sizes = paper.pages(mixed[SHEET]), smallest_type(mixed[SHEET])
    fronts = paper.pages(plain[SHEET])[::2]
    for (name, numbers), front in zip(by_student(mixed), fronts, strict=True):
        edition, text = MIXED[name][1], " ".join(pages[number] for number in numbers)
        assert {sizes[number] >= 18 for number in numbers} == {edition.large_print}
        assert text.count({"en": "Name:", "es": "Nombre:", "fr": "Nom :"}[edition.language]) > 1
        assert ("One step further" in text) == (edition.tier == "challenge")
        rows = EXAMPLE_ROW.findall(front)
        assert EXAMPLE_ROW.findall(text) == rows[: 4 if edition.tier == "support" else 9] != []
    assert not TIER_NAMES.search(" ".join(pages) + paper.hidden_text(mixed[SHEET]))


def test_a_mixed_stack_has_one_grid_with_the_same_answers(stack):
    mixed, plain = stack
    (head, rows), standard = paper.grid(mixed[KEY], 1), paper.grid(plain[KEY], 1)
    assert head == standard[0]
    for row, usual, (_, edition) in zip(rows, standard[1], MIXED.values(), strict=True):
        differing = [
            title for title, a, b in zip(head, row, usual, strict=True) if a not in (b, "")
        ]
        is_support = edition.tier == "support"
        assert differing == [head[0], "Part A\nN3\ntotal"] * is_support
        assert ("support" in row[0], "" in row) == (is_support, is_support)
    assert "support sheet has only questions 1, 2, 4, 5, and 9" in paper.text(mixed[KEY])


def test_the_run_of_show_says_who_gets_what(stack):
    mixed, plain = (paper.text(files[SHOW]) for files in stack)
    for line in (
        "Spanish: Ana Ruiz (version 1) and Eva Sanz (version 5).",
        "Large print: Ben Cole (version 2).",
        "Large print, support sheet, French: Chloé Roy (version 3).",
        "Challenge sheet: Dev Rao (version 4).",
        "only questions 1, 2, 4, 5, and 9",
        "only examples A–D",
    ):
        assert line in mixed
    assert "Finn Ong" not in mixed
    assert "Who gets which sheet" not in plain


def test_a_cell_in_the_class_list_overrides_the_option(tmp_path):
    first, second = names(2)
    roster = class_list(tmp_path, ["Name,Large print", f"{first},no", f"{second},"])
    files = worksheets.render(SPAM, class_set=ClassSet(roster=roster), edition=LARGE).files
    large = [size >= 18 for size in smallest_type(files[SHEET])]
    assert large[:3] == [False, False, True] and all(large[2:])


def test_editions_go_to_folders_of_their_own(run, tmp_path):
    home = tmp_path / "build" / SPAM
    run("build", SPAM)
    standard = (home / SHEET).read_bytes()
    folders = {
        "edition-large-print": "--large-print",
        "edition-challenge": "--tier challenge",
        "edition-es": "--lang ES",
        "edition-support-fr-teacher-en": "--tier support --lang fr-CA --teacher-lang English",
        "class/edition-support": "--tier support --versions 2",
    }
    for options in folders.values():
        run("build", SPAM, *options.split())
    written = {path.parent.relative_to(home).as_posix() for path in home.rglob(SHEET)}
    assert written == {".", *folders}
    assert (home / SHEET).read_bytes() == standard


def test_a_student_who_joins_in_an_edition_keeps_that_sheet(run, tmp_path):
    def codes(names, *options):
        (tmp_path / "p3.txt").write_text("\n".join(names), "utf-8")
        run("build", SPAM, "--roster", "p3.txt", *options)
        record = json.loads((tmp_path / "build" / SPAM / "p3" / "class.json").read_text("utf-8"))
        return {student["name"]: student["code"] for student in record["students"]}

    codes(["Ann Lee", "Bo Diaz"])
    joined = codes(["Ann Lee", "Bo Diaz", "Cy Ng"], "--large-print")
    later = codes(["Di Roy", "Ann Lee", "Bo Diaz", "Cy Ng"])
    assert joined.items() < later.items() and len(set(later.values())) == 4
