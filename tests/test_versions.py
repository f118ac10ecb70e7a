"""What holds across the versions of a set, and the codes that name them."""

import csv
import json
import random
from collections import Counter
from itertools import combinations, pairwise

import oracle
import paper
import pytest
from specs import FRUIT, SAME_AS_SPAM, SPAM, VARIANT

import worksheets
from worksheets import ClassSet, InputError
from worksheets.versions.codes import ALPHABET, Code, read_code


def versions(lesson, count, **options):
    loaded = lesson if lesson == SPAM else worksheets.load_text(lesson)
    files = worksheets.render(loaded, class_set=ClassSet(count, full_keys=False, **options)).files
    return json.loads(files["class.json"])["versions"]


def vote(version, point, k, rows=slice(None)):
    examples = version["examples"][rows]
    at = version["new_points"][point]["at"] if isinstance(point, int) else point
    return oracle.solve([e["at"] for e in examples], [e["label"] for e in examples], at, k)


def answers(version, k):
    return tuple(vote(version, point, k)[1] for point in range(len(version["new_points"])))


@pytest.fixture(scope="module", params=["period 3", "7B"])
def sixty(request):
    return versions(SPAM, 60, name=request.param)


def test_every_version_teaches_the_same_lesson(sixty):
    ranges = {"spam": [(3, 10), (2, 9)], "normal": [(0, 5), (0, 5)]}
    for version in sixty:
        examples = version["examples"]
        at = {row["id"]: tuple(row["at"]) for row in examples + version["new_points"]}
        assert (at["A"], at["D"], at["N3"]) == ((7, 5), (5, 4), (3, 4))
        assert len(set(at.values())) == 12
        for row in examples:
            spans = zip(row["at"], ranges[row["label"]], strict=True)
            assert all(low <= value <= high for value, (low, high) in spans)
        assert answers(version, 1) != answers(version, 3)
        assert not any(vote(version, point, k)[2] for point in range(3) for k in (1, 3))
        assert any(len(vote(version, point, 3)[0]) > 3 for point in range(3))


def test_support_rows_and_the_challenge_work_in_every_version(sixty):
    for version in sixty:
        for point in range(3):
            (few, answer, tie), (every, right, _) = (
                vote(version, point, 1, rows) for rows in (slice(4), slice(None))
            )
            assert (answer, tie) == (right, False)
            assert set(few) <= set(every)
        taken = [point["at"] for point in version["new_points"]]
        grid = ([x, y] for x in range(11) for y in range(11) if [x, y] not in taken)
        assert {"spam", "normal"} in ({vote(version, at, k)[1] for k in (1, 3)} for at in grid)


def assert_copying_fails(dealt):
    distances = {str([point["distances"] for point in each["new_points"]]) for each in dealt}
    assert len(distances) == len(dealt)
    assert all(a != b for a, b in pairwise(answers(each, 3) for each in dealt))
    sheets = [answers(each, 1) + answers(each, 3) for each in dealt]
    for start in range(len(sheets) - 29):
        for question in zip(*sheets[start : start + 30], strict=True):
            assert max(Counter(question).values()) <= 22


def test_copying_fails(sixty):
    assert_copying_fails(sixty)


def test_a_lesson_that_says_nothing_gets_versions_near_its_own_data():
    dealt = versions(FRUIT, 30)
    assert_copying_fails(dealt)
    for version in dealt:
        assert not any(vote(version, 0, k)[2] for k in (1, 3))
        for row in version["examples"] + version["new_points"]:
            assert 5 <= row["at"][0] <= 14 and 2 <= row["at"][1] <= 10


def test_a_version_depends_on_its_place_and_seed_but_not_on_the_size_of_the_set():
    five = versions(SPAM, 5, name="Period 3")
    assert versions(SPAM, 2, name="other", seed=" period  3") == five[:2]
    others = versions(SPAM, 5, name="Period 4")
    assert all(a["examples"] != b["examples"] for a in five for b in others)


@pytest.mark.parametrize(
    "edit",
    [
        "title: A mended title\nteacher: {script: Hello.}",
        "parts: {label: {questions: {one-n1: {text: Reworded.}, friend: drop}}}",
        "pages: 3\nparts: {talk: {title: Talk, questions: {a: {kind: open, text: A, sample: B}}}}",
        "intent: {harmless-tie: drop, renamed: {kind: harmless-tie, point: any, k: 3}}",
    ],
)
def test_editing_prose_changes_no_number_and_no_code(edit):
    assert versions(SAME_AS_SPAM + edit, 2) == versions(SPAM, 2)


TINY = """\
format: 1
id: tiny
title: Tiny
features: [{name: x, range: [0, 1]}, {name: y, range: [0, 1]}]
examples:
  - {id: A, at: [0, 0], label: a}
  - {id: B, at: [1, 1], label: b}
  - {id: C, at: [0, 1], label: a}
new_points:
  - {id: N1, at: [1, 0]}
"""


@pytest.mark.parametrize(
    ("source", "obstacle"),
    [
        (TINY, "no version can be made"),
        (FRUIT + "versions: {pinned: [A, B, C, D]}", r"only \d+ different versions"),
        (
            FRUIT
            + "intent: {sweet: {kind: answer, point: N1, k: 1, label: orange}}\n"
            + "versions: {pinned: [C], ranges: {N1: [[12, 13], [3, 4]]}}",
            "the obstacle is the condition 'sweet'",
        ),
    ],
    ids=["2 by 2 grid", "all pinned", "a condition"],
)
def test_too_few_versions_is_explained(source, obstacle):
    with pytest.raises(InputError, match=rf"(?s){obstacle}.*`range`"):
        versions(source, 40)


def test_the_number_of_versions_that_a_shortage_offers_can_be_made():
    source = FRUIT + "versions: {pinned: [A, B, C, D]}"
    with pytest.raises(InputError) as caught:
        versions(source, 40)
    offered = int(caught.value.problems[0].hint.partition("--versions ")[2].split()[0])
    assert len({str(each["new_points"]) for each in versions(source, offered)}) == offered


def test_codes_round_trip_and_every_slip_is_caught():
    assert not set(ALPHABET) & set("0O1IL5S8B")
    rng = random.Random(1)
    for _ in range(20):
        code = Code(rng.randrange(100_000), rng.randrange(5000), rng.randrange(100_000))
        assert read_code(str(code).lower().replace("-", " – ")) == code
        text = str(code).replace("-", "")
        slips = {text[:i] + symbol + text[i + 1 :] for i in range(12) for symbol in ALPHABET + "O"}
        slips |= {text[:i] + text[i + 1 :] for i in range(12)}
        for i, j in combinations(range(12), 2):
            slips.add(text[:i] + text[j] + text[i + 1 : j] + text[i] + text[j + 1 :])
        for slip in slips - {text}:
            with pytest.raises(InputError):
                read_code(slip)


def test_reprint_gives_the_sheet_and_its_full_key_from_the_code_alone(run, tmp_path, printed):
    original = paper.pages(printed(versions=4)["worksheet.pdf"])[4:6]
    code = paper.CODE.search(original[0])[0]
    run("reprint", SPAM, *code.lower().split("-"))
    folder = tmp_path / "build" / SPAM / f"reprint-{code}"
    again = paper.pages((folder / "worksheet.pdf").read_bytes())
    assert [page.partition(" Print ")[0] for page in again] == [
        page.partition(" Print ")[0] for page in original
    ]
    key = paper.text((folder / "answer-key.pdf").read_bytes())
    version = json.loads(printed(versions=4)["class.json"])["versions"][2]
    assert code in key
    assert "Working" in key
    for point, answer in enumerate(answers(version, 3), 1):
        assert f"N{point} with three neighbors: {answer}." in key


@pytest.mark.parametrize(
    "changed",
    [
        VARIANT,
        SAME_AS_SPAM + "versions: {ranges: {spam: [[4, 10], [2, 9]]}}",
        SAME_AS_SPAM + "parts: {label: {questions: {one-n1: {point: N2}, one-n2: {point: N1}}}}",
        SAME_AS_SPAM + "parts: {label: {questions: {three-n3: drop}}}\nteacher: {schedule: drop}",
    ],
    ids=["numbers", "ranges", "question order", "a question less"],
)
def test_a_code_from_before_a_change_is_refused(tmp_path, printed, changed):
    code = json.loads(printed(versions=4)["class.json"])["versions"][0]["code"]
    lesson = worksheets.load_text(changed)
    with pytest.raises(InputError, match="as it now stands"):
        worksheets.reprint(lesson, code, tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_lesson_that_ends_in_scores_never_has_the_same_ones_twice_in_a_row():
    files = worksheets.render("good-and-fair", class_set=worksheets.ClassSet(60)).files
    rows = csv.DictReader(files["marking.csv"].decode("utf-8-sig").splitlines())
    scores = [(row["Q1 best k"], row["Q2 accuracy"], row["Q4 accuracy"]) for row in rows]
    assert len(scores) == 60 and all(a != b for a, b in pairwise(scores))
