"""The three documents of a single lesson, read back from the PDFs."""

import re

import oracle
import paper
import pytest
from specs import FRUIT, SAME_AS_SPAM, SPAM, VARIANT, with_question

import worksheets

SHEET, SHOW, KEY = "worksheet.pdf", "run-of-show.pdf", "answer-key.pdf"


def texts(source):
    files = worksheets.render(worksheets.load_text(source)).files
    return {name: paper.text(data) for name, data in files.items()}


def in_order(text, *pieces):
    return re.search(".*".join(map(re.escape, pieces)), text)


@pytest.mark.parametrize(("size", "points"), [("letter", (612, 792)), ("a4", (595, 842))])
def test_the_worksheet_is_two_pages_and_all_documents_use_the_paper(printed, size, points):
    files = printed(paper=size)
    assert len(paper.pages(files[SHEET])) == 2
    boxes = [page.mediabox for data in files.values() for page in paper.reader(data).pages]
    assert {(round(box.width), round(box.height)) for box in boxes} == {points}


def test_the_worksheet_has_every_part(printed):
    sheet = paper.text(printed()[SHEET])
    questions = (f" {number}. " for number in range(1, 15))
    opening = ("Name:", "Date:", "4 + 1 = 5", "Ties.", "A 7 5 spam", "I 6 8 spam")
    assert in_order(sheet, *opening, "Part A", "Part B", *questions)
    assert "Gap in marks 4 Gap in capitals 1 Distance 5 " in sheet  # and no other answer


@pytest.mark.parametrize("versions", [None, 4])
def test_nothing_for_the_teacher_reaches_the_worksheet(printed, versions):
    lesson, data = worksheets.load(SPAM), printed(versions=versions)[SHEET]
    teacher, questions = lesson.spec.teacher, [entry.question for entry in lesson.entries]
    prose = [teacher.script, teacher.background, *(q.sample + q.accept for q in questions)]
    secrets = [text[:30] for each in prose for p in each if "{" not in (text := p.text)[:30]]
    for_teacher = " ".join(paper.text(printed(versions=versions)[name]) for name in (SHOW, KEY))
    assert len(secrets) > 14
    assert [secret for secret in secrets if secret not in for_teacher] == []
    everything = paper.text(data) + paper.hidden_text(data)
    assert [secret for secret in (*secrets, "Answer", "teacher") if secret in everything] == []


def test_the_run_of_show_has_every_section_and_fills_the_lesson(printed):
    show = paper.text(printed()[SHOW])
    assert in_order(
        show,
        *("At a glance", "Time", "Preparation", "Technology", "Independence", "Copies"),
        *("Materials", "Before the bell", "only compares counts", "on the board"),
        *("From A (7, 5) to N3 (3, 4): 4 + 1 = 5", "Today you are that program"),
        *("0–5", "5–12", "2 + 0 = 2", "12–22", "22–34", "questions 1–7", "34–44", "8–14"),
        *("44–48", "48–50", "real AI", "different distances", "E and G tie", "counts as spam"),
        *("Early finishers", "A–D", "1, 2, 4, 5, and 9", "Challenge", "How far did the class get"),
    )


def test_the_key_starts_with_what_is_read_aloud(printed):
    key = paper.text(printed()[KEY])
    assert in_order(
        key,
        *("Read aloud", "Distance 5 6 3 2 9 4 9 6 7", "2. N3 with one neighbor: spam"),
        *("3. N3 with three neighbors: normal", "E or G", "Working", "N1 at", "N2 at", "N3 at"),
        "Map of every answer",
    )
    assert key.count("Sample answer:") == key.count("Accept:") == 7 + 3 + 1


def test_the_map_has_the_answers_at_every_grid_point(printed):
    examples = worksheets.solve(SPAM)["examples"]
    rows, labels = [e["at"] for e in examples], [e["label"] for e in examples]
    cells = []
    for at in ((x, y) for y in range(11) for x in range(11)):
        votes = [oracle.solve(rows, labels, at, k) for k in (1, 3)]
        signs = dict.fromkeys((answer or "?")[0].upper() for _, answer, _ in votes)
        cells.append("/".join(signs) + "*" * any(tie for *_, tie in votes))
    assert " ".join(cells) in paper.text(printed()[KEY])


@pytest.mark.parametrize("versions", [None, 4])
def test_one_tie_rule_and_one_stamp_on_every_document(printed, versions):
    files = printed(versions=versions)
    rule = re.search(r"Ties\. (.*?undecided\.”)", paper.text(files[SHEET]))[1]
    stamps = set()
    for name in (SHEET, SHOW, KEY):
        assert rule in paper.text(files[name])
        for page in paper.pages(files[name]):
            footer = re.search(rf"Computer science · {SPAM} .*?Print (\w+) Page \d+ of", page)
            stamps.add(footer[1])
    assert len(stamps) == 1


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_smallest_spec_is_a_whole_lesson_in_its_own_nouns(count):
    features = ", ".join(["width", "sweetness", "mass"][:count])
    values = ", ".join([r"\1", r"\2", r"\1"][:count])
    source = re.sub(r"at: \[(\d+), (\d+)\]", f"at: [{values}]", FRUIT)
    found = texts(source.replace("width, sweetness", features))
    everything = " ".join(found.values()).lower()
    assert not re.search(r"spam|message|[{}]", everything)
    assert bool(re.search(r"\b(plot|map)\b", everything)) == (count < 3)
    assert ("add the gaps" in everything) == (count > 1)
    assert in_order(found[KEY], "N1 with one neighbor: orange", "Sample answer")
    assert "48–50" in found[SHOW]


def test_all_three_documents_follow_a_variants_numbers():
    found = texts(VARIANT)
    assert in_order(found[SHEET], "A at (5, 7) to N3 at (4, 3)", "G 2 10 spam")
    assert "From A (5, 7) to N3 (4, 3): 1 + 4 = 5" in found[SHOW]
    assert "N1 at (4, 8)" in found[KEY]
    assert not re.search(rf"\(7, 5\) to|{SPAM}", " ".join(found.values()))


def test_dropping_a_question_renumbers_every_reference():
    found = texts(SAME_AS_SPAM + "parts: {label: {questions: {friend: drop}}}\n")
    assert "friend’s text" not in found[SHEET] + found[KEY]
    assert in_order(found[SHOW], "questions 8–13", "12 and 13")


def test_an_authors_text_is_never_markup():
    typed = r"x<y and y>3, A&B, <img src='a.png'/>, (a\b), 100% $x$ <b>"
    found = texts(with_question("kind: open", f"text: {typed}", f"sample: {typed}"))
    assert typed in found[SHEET]
    assert found[KEY].count(typed) == 2


def test_ids_and_labels_print_in_other_scripts():
    source = FRUIT.replace("orange}", "橙子}").replace("grapefruit}", "תפוז}")
    files = worksheets.render(worksheets.load_text(source.replace("id: A", "id: Ж"))).files
    assert "Ж 7 8 橙子" in paper.text(files[SHEET])
    assert any("תפוז" in words for words in paper.spoken(files[SHEET]))
    assert paper.faults(files[SHEET]) == []


def longer(lines):
    return SAME_AS_SPAM + f"parts: {{label: {{questions: {{fool-it: {{lines: {lines}}}}}}}}}\n"


@pytest.mark.parametrize("class_set", [None, worksheets.ClassSet(versions=2)])
def test_overflow_is_refused_with_what_and_how_much(class_set):
    (problem,) = worksheets.check(worksheets.load_text(longer(20)), class_set=class_set)
    assert re.search(r"3 pages on Letter.*question 14 overflowed by \d+ mm", problem.message)
    assert problem.place.line


def test_without_a_page_count_a_lesson_takes_what_it_needs():
    files = worksheets.render(worksheets.load_text(longer(20) + "pages: drop\n")).files
    assert "14. With a partner" in paper.pages(files[SHEET])[2]


def test_page_fit_is_checked_on_every_copy():
    """The sheets differ in length, since the note repeats each one's own answer."""
    outcomes = set()
    for count in range(20, 300, 30):
        note = "{answer(N1, 3)} " * count
        parts = f"parts: {{a: {{title: A, questions: {{b: {{kind: note, text: '{note}'}}}}}}}}"
        lesson = worksheets.load_text(f"{FRUIT}pages: 1\n{parts}")
        try:
            files = worksheets.render(lesson, class_set=worksheets.ClassSet(2)).files
        except worksheets.InputError as error:
            outcomes.add("overflowed" in str(error) and "refused")
        else:
            backs = " ".join(paper.pages(files[SHEET])[1::2])
            outcomes.add("spilled" if re.search("orange|grapefruit", backs) else "fits")
    assert outcomes == {"fits", "refused"}
