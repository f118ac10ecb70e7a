"""Each kind of question and condition, read back from the paper."""

import csv
import io
import json
import re
from collections import Counter
from typing import get_args

import oracle
import paper
import pytest
from kinds import CLUSTERS, EVERY_KIND, RATINGS
from specs import FRUIT, with_question

import worksheets
from worksheets.questions import AnyQuestion


def files(spec, versions=None):
    class_set = worksheets.ClassSet(versions=versions) if versions else None
    return worksheets.render(worksheets.load_text(spec), class_set=class_set).files


def refused(spec):
    with pytest.raises(worksheets.InputError) as caught:
        files(spec)
    assert all(problem.place.line and problem.hint for problem in caught.value.problems)
    return str(caught.value)


def marking(pack):
    return list(csv.DictReader(io.StringIO(pack["marking.csv"].decode("utf-8-sig"))))


@pytest.fixture(scope="module")
def every_kind():
    return files(EVERY_KIND)


def test_the_sample_specs_leave_no_kind_out():
    models = get_args(get_args(AnyQuestion)[0])
    kinds = {get_args(model.model_fields["kind"].annotation)[0] for model in models}
    entries = (
        e for s in (EVERY_KIND, RATINGS, CLUSTERS, FRUIT) for e in worksheets.load_text(s).entries
    )
    assert kinds - {entry.question.kind for entry in entries} == {"note"}


@pytest.mark.parametrize(
    "answer",
    [
        "1. Marks: 3. Capitals: 3. [2 marks]",
        "2. N1 at (7, 6) and B at (2, 5). [1 mark]",
        "5. After the change, N1 with one neighbor: calm. The nearest is X.",
        "6. After scaling, N1 with three neighbors: loud. The neighbors are F, D, and E.",
        "Accuracy: 3/4 (75%). Precision for calm: 1/1 (100%). Recall for calm: 1/2 (50%).",
        "calm 1 1 loud 0 2",
        "9. Accuracy: 4/9 (44.4%).",
        "k = 1: 4/9 (44.4%). k = 3: 8/9 (88.9%). k = 5: 8/9 (88.9%). The best k is 3 or 5.",
        "11. b) Its nine examples",
    ],
)
def test_answers_are_in_the_key_and_not_on_the_sheet(every_kind, answer):
    assert answer in paper.text(every_kind["answer-key.pdf"])
    assert answer not in paper.text(every_kind["worksheet.pdf"])


def test_marks_are_totaled_on_sheet_and_key(every_kind):
    assert "Every kind of question 3 marks" in paper.text(every_kind["worksheet.pdf"])
    assert "Answer key 3 marks" in paper.text(every_kind["answer-key.pdf"])


def test_the_keys_letters_lead_to_the_right_meanings(every_kind):
    sheet, key = (paper.text(every_kind[name]) for name in ("worksheet.pdf", "answer-key.pdf"))
    letters = re.search(r"feature (\w), label (\w), neighbor (\w)\.", key).groups()
    for letter, meaning in zip(letters, ("something counted", "the group", "a near"), strict=True):
        assert f"{letter}) {meaning}" in sheet
    assert letters != ("a", "b", "c")


@pytest.mark.parametrize(
    "spec", [EVERY_KIND, RATINGS, CLUSTERS], ids=["kinds", "ratings", "clusters"]
)
def test_pages_are_clean(spec):
    pack = files(spec)
    assert [paper.faults(pack[name]) for name in ("worksheet.pdf", "answer-key.pdf")] == [[], []]


def test_a_class_sets_what_ifs_and_scores_agree_with_the_oracle():
    pack = files(EVERY_KIND, versions=12)
    for version, row in zip(json.loads(pack["class.json"])["versions"], marking(pack), strict=True):
        rows, labels = ([each[key] for each in version["examples"]] for key in ("at", "label"))
        point = version["new_points"][0]["at"]

        def answer(rows, labels, point, k, scaling="none"):
            return oracle.solve(rows, labels, point, k, "euclidean", scaling)[1]

        assert row["Q5 N1 k=1"] == answer([*rows[1:], [7, 5]], [*labels[1:], "calm"], point, 1)
        assert row["Q6 N1 k=3"] == answer(rows, labels, point, 3, "min-max")
        right = sum(answer(rows, labels, t["at"], 3) == t["label"] for t in version["test_set"])
        assert row["Q8 accuracy"] == f"'{right}/4"
        left_out = [
            sum(
                answer(rows[:i] + rows[i + 1 :], labels[:i] + labels[i + 1 :], rows[i], k) == label
                for i, label in enumerate(labels)
            )
            for k in (1, 3, 5)
        ]
        assert [int(row[f"Q10 right k={k}"]) for k in (1, 3, 5)] == left_out


def test_stated_outcomes_hold_on_every_version():
    intent = """intent:
  flips: {kind: changes, question: redo}
  one-slip: {kind: mistakes, question: score, least: 1, most: 1, label: calm}
  torn: {kind: split, point: N1, k: 3}
"""
    pack = files(EVERY_KIND + intent, versions=8)
    for version, row in zip(json.loads(pack["class.json"])["versions"], marking(pack), strict=True):
        labels = {each["id"]: each["label"] for each in version["examples"]}
        voters = version["new_points"][0]["votes"][1]["neighbors"]
        assert row["Q4 N1 k=1"] != row["Q5 N1 k=1"]
        assert row["Q8 recall"] == "'1/2"
        assert len({labels[name] for name in voters}) == 2


@pytest.mark.parametrize(
    "condition",
    [
        "{kind: unchanged, question: redo}",
        "{kind: changes, question: scale}",
        "{kind: mistakes, question: score, least: 2}",
        "{kind: mistakes, question: score, label: loud}",
        "{kind: best-k, question: choose}",
        "{kind: unanimous, point: N1, k: 3}",
    ],
)
def test_numbers_that_break_a_stated_outcome_are_refused(condition):
    assert "break the condition 'wanted'" in refused(
        f"{EVERY_KIND}intent:\n  wanted: {condition}\n"
    )


def test_the_ratings_table_gives_its_two_predictions():
    key = paper.text(files(RATINGS)["answer-key.pdf"])
    assert (
        "similar people, Target would rate Item 5 4.87. The neighbors are User 1 and User 2" in key
    )
    assert (
        "similar items, Target would rate Item 5 4.60. The neighbors are Item 1 and Item 4" in key
    )


def test_ratings_vary_between_versions_and_gaps_do_not():
    versions = json.loads(files(RATINGS, versions=10)["class.json"])["versions"]
    tables = [[rating for user in each["examples"] for rating in user["at"]] for each in versions]
    assert len(set(map(tuple, tables))) == 10
    assert all(table.pop(4) is None and set(table) <= {1, 2, 3, 4, 5} for table in tables)


def test_clusters_have_their_size_and_widen_with_spread():
    def scatter(spread):
        spec = CLUSTERS.replace("spread: 3", f"spread: {spread}")
        examples = worksheets.solve(worksheets.load_text(spec))["examples"]
        assert Counter(each["label"] for each in examples) == {"oat": 20, "rye": 20, "wheat": 20}
        return sum(abs(each["at"][0] - 5) for each in examples if each["label"] == "oat")

    assert scatter(1) < scatter(5)


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (with_question("kind: count", "of: Hello!"), "cannot be counted"),
        (with_question("kind: score"), "no test set"),
        (with_question("kind: recommend"), "needs `ratings`"),
        (with_question("kind: redo", "edits: [{id: Z, remove: true}]"), "no example 'Z'"),
        (with_question("kind: redo", "edits: [{id: A}]"), "is unclear"),
        (with_question("kind: redo", "edits: [{id: A, label: lime}]"), "no label 'lime'"),
        (with_question("kind: redo", "edits: [{id: A, at: [7.5, 8]}]"), "off the grid"),
        (
            with_question("kind: redo", "edits: [{id: A, remove: yes}, {id: B, remove: yes}]"),
            "leave only 2 examples",
        ),
        (
            with_question("kind: choice", "text: So?", "options: [x, y]", "right: c"),
            "no option 'c'",
        ),
        (RATINGS.replace("[5, 3, 4, 4, -]", "[-, -, -, -, -]"), "cannot be predicted"),
        (RATINGS.replace("[3, 1, 2, 3, 3]", "[3, 1, 2, 3, 9]"), "off the grid"),
        (RATINGS.replace("pearson", "hamming"), "ratings are compared by"),
        (CLUSTERS.replace("per_class: 20", "per_class: 41"), "too large"),
        (CLUSTERS.replace("{name: width, range: [0, 20]}", "width"), "needs a `range`"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_question_that_cannot_be_answered_is_refused(spec, said):
    assert said in refused(spec)


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (FRUIT.replace("Orange or grapefruit?", "x" * 121), "over 120 characters"),
        (
            CLUSTERS.replace("20\n  spread", "40\n  spread")
            .replace(
                "features: [",
                "features: [" + "".join(f"{{name: f{n}, range: [0, 9]}}, " for n in range(8)),
            )
            .replace("at: [", "at: [" + "1, " * 8)
            + "".join(f"  - {{id: P{n}, at: {[1] * 10}}}\n" for n in range(25)),
            "is 31,200, and the most is 30,000",
        ),
        (
            FRUIT.replace("N1", "A") + "intent: {a: {kind: labeled, example: A, label: orange}}",
            "repeated",
        ),
    ],
    ids=["title", "size", "one id twice"],
)
def test_an_outsize_or_muddled_spec_is_refused_at_its_place(spec, said):
    assert said in refused(spec)


def test_no_worksheet_runs_past_a_hundred_pages():
    questions = ", ".join(f"q{n}: {{kind: open, text: a, sample: b, lines: 40}}" for n in range(99))
    (problem,) = worksheets.check(
        worksheets.load_text(f"{FRUIT}parts: {{p: {{title: T, questions: {{{questions}}}}}}}")
    )
    assert "the most is 100" in problem.message


def test_an_edit_that_changes_the_scale_says_so():
    spec = with_question("kind: redo", "k: 1", "edits: [{id: D, remove: true}]")
    sheet = paper.text(
        files(spec.replace("k: [1, 3]", "k: 1\n  scaling: min-max"))["worksheet.pdf"]
    )
    before, _, after = sheet.partition("Suppose example D is removed.")
    assert "(width − 7) ÷ 5" in before and "(width − 7) ÷ 4" in after


def test_leaving_one_out_asks_for_the_decimals_that_it_needs():
    spec = with_question("kind: score", "on: leave-one-out", "k: 1").replace(
        "manhattan", "euclidean"
    )
    near_tie = spec.replace("[8, 7]", "[9, 8]").replace("[11, 4]", "[7.1, 10]")
    assert "3 decimal places" in paper.text(files(near_tie)["worksheet.pdf"])
    assert "3 decimal places" not in paper.text(files(spec)["worksheet.pdf"])


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (FRUIT + "support: {rows: [A, C, D]}", "break the condition 'support'"),
        (
            with_question("kind: plot", "points: [D]") + "support: {rows: [A, B, C]}",
            "needs examples outside",
        ),
        (with_question("kind: score", "on: leave-one-out", "scaling: z-score"), "its own scale"),
        (
            with_question("kind: score", "on: leave-one-out", "work: []", "scaling: min-max")
            .replace("manhattan", "cosine")
            .replace("[7, 8]", "[1, 8]")
            .replace("[8, 7]", "[8, 4]"),
            "once an example is left out",
        ),
    ],
    ids=["rows alone", "hidden row", "scale", "zeros"],
)
def test_a_sheet_that_could_not_lead_to_its_key_is_refused(spec, said):
    assert said in refused(spec)


def test_half_stars_stay_half_stars():
    pack = files(RATINGS.replace("[3, 1, 2,", "[3.5, 1, 2,"), versions=6)
    users = (
        user for each in json.loads(pack["class.json"])["versions"] for user in each["examples"]
    )
    assert {rating % 1 for user in users for rating in user["at"] if rating} == {0, 0.5}


def test_swapping_a_choices_options_voids_its_codes(tmp_path):
    code = json.loads(files(EVERY_KIND, versions=1)["class.json"])["versions"][0]["code"]
    swapped = EVERY_KIND.replace('Rules, "Its {example_count} examples"', '"Its examples", Rules')
    assert worksheets.reprint(worksheets.load_text(EVERY_KIND), code, tmp_path).files
    with pytest.raises(worksheets.InputError, match="not from kinds as it now stands"):
        worksheets.reprint(worksheets.load_text(swapped), code, tmp_path)
