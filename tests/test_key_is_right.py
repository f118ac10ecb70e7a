"""The printed key agrees with the printed worksheet, solved by an independent method."""

import re
from collections import Counter

import bundled
import paper
import pytest
from solved_by_hand import NUMBER, Sheet, like, numbers
from specs import SPAM

import worksheets
from worksheets import ClassSet, Edition
from worksheets.lesson.facts import Facts
from worksheets.lesson.setup import AS_WRITTEN

VERSIONS = 20
# Their answers are the author's own, or a drawing.
NOT_SOLVED = {"choice", "count", "match", "plot", "regions"}


def words(text):
    return re.findall(r"[^\s,/|]+", text)


def check_vote(sheet, question, cells, said):
    variation = getattr(question, "variation", AS_WRITTEN)
    voters, answer = sheet.vote(sheet.position(question.point), question.k, variation)
    voters = voters if question.ask_neighbors else []
    if cells and variation.scaling == "min-max":
        scaled, *cells = cells
        columns = zip(*(at for at, _ in sheet.examples(variation.edits).values()), strict=True)
        pairs = zip(sheet.position(question.point), columns, strict=True)
        right = [float((value - min(c)) / (max(c) - min(c))) for value, c in pairs]
        assert list(map(float, re.findall(r"[\d.]+", scaled))) == pytest.approx(right, abs=0.005)
    if cells and getattr(question, "table", False):
        *each, total = cells[:-1]
        cells = cells[-1:]
        examples, at = sheet.examples(variation.edits), sheet.position(question.point)
        right = sheet.distances(at, examples, variation.scaling).values()
        # Students round each step, and the total is of their rounded distances.
        assert float(total) == pytest.approx(float(sum(right)), abs=0.01 * len(right))
        assert list(map(float, each)) == pytest.approx(
            list(map(float, right))[: len(each)], abs=0.01
        )
        assert re.search(rf"add up to {total}\b", sheet.text)
    if cells:
        assert words(" ".join(cells)) == [*words(answer), *voters]
    else:
        assert re.match(rf"[^:]*: {answer}\.", said)
        assert [word for word in re.findall(r"\w+", said) if word in voters][
            : len(voters)
        ] == voters


def check_nearest(sheet, question, cells, said):
    at = sheet.position(question.point)
    voters, _ = sheet.vote(at, 1, AS_WRITTEN)
    *names, distance = words(cells[0]) if cells else re.split(" or |, at distance ", said)
    distance = re.search(NUMBER, distance)[0]
    assert [name.split()[-1] for name in names] == voters
    assert distance == like(sheet.distances(at)[voters[0]], distance)


def check_distances(sheet, question, cells, said):
    right = sheet.distances(sheet.position(question.point)).values()
    each = cells[:-1] if cells else said.partition(" Distance ")[2].split()[: len(right)]
    assert each == [like(value, each[0]) for value in right]
    if cells:
        assert numbers(cells[-1]) == [sum(numbers(" ".join(each)))]
        assert re.search(rf"add up to {cells[-1]}\b", sheet.text)


def check_shortlist(sheet, question, cells):
    for point, total in zip(question.points, cells, strict=True):
        nearest = sorted(sheet.distances(sheet.position(point)).values())[: question.check]
        assert numbers(total) == [sum(nearest)]
        assert re.search(rf"smallest distances add up to [^.]*\b{total} for {point}", sheet.text)


def check_compare(sheet, question, cells, said):
    def answers(name):
        return [sheet.vote(sheet.position(name), k, AS_WRITTEN)[1] for k in sheet.setup.ks]

    if question.point != "any":
        assert (cells or re.findall(r"(\w+) with \w+ neighbor", said)) == answers(question.point)
        return
    names = [point.id for point in sheet.setup.new_points]
    listed = words(cells[0]) if cells else re.findall(r"(\w+): \w+ with", said)
    assert [n for n in listed if n in names] == [n for n in names if len(set(answers(n))) > 1]


def check_score(sheet, question, cells, said):
    trial, label = sheet.trial(question, question.k), question.label
    counts, labels = Counter(trial.values()), sheet.setup.labels
    figures = {
        "accuracy": (sum(counts[each, each] for each in labels), len(trial)),
        "precision": (counts[label, label], sum(answer == label for _, answer in trial.values())),
        "recall": (counts[label, label], sum(truth == label for truth, _ in trial.values())),
    }
    asked = [figures[name] for name in question.ask if name in figures]
    grid = {truth: [str(counts[truth, answer]) for answer in labels] for truth in labels}
    grid = grid if "confusion" in question.ask else {}
    if question.table:
        given = " ".join(answer for name, (_, answer) in trial.items() if name not in question.work)
        assert f"Program says {given}" in sheet.text
    if cells:
        worked = [answer for name, (_, answer) in trial.items() if name in question.work]
        counted = [str(n) for line in (*grid.values(), *asked) for n in line]
        assert words(" ".join(cells)) == worked + counted
    else:
        assert all(re.search(rf"\b{right}( of |/){total}\b", said) for right, total in asked)
        assert " ".join(" ".join([truth, *line]) for truth, line in grid.items()) in said
        assert not question.table or " ".join(answer for _, answer in trial.values()) in said


def check_choose_k(sheet, question, cells, said):
    right = {}
    for k in sheet.setup.ks:
        trial = sheet.trial(question, k).values()
        assert f"k = {k} {' '.join(answer for _, answer in trial)}" in sheet.text
        right[k] = sum(truth == answer for truth, answer in trial)
    best = [k for k in right if right[k] == max(right.values())]
    if cells:
        assert numbers(" ".join(cells)) == [*best, *right.values()]
    else:
        assert all(re.search(rf"k = {k}\D+{count}\b", said) for k, count in right.items())
        assert numbers(re.search(r"(?i)best[^.]*", said)[0]) == best


def check_recommend(sheet, question, cells, said):
    gaps, names, rating = sheet.recommend(question.wish)
    if cells and question.table:
        *each, total, _ = cells
        assert each in ([], [like(gap, total) for gap in gaps])  # a wide grid has only the total
        assert numbers(total) == [sum(numbers(" ".join(like(gap, total) for gap in gaps)))]
        assert re.search(rf"add up to {total}\b", sheet.text)
    printed = " ".join((cells[-1] if cells else said).split())
    assert re.search(rf"\b{like(rating, '0.00')}\b.*?{'(, and|,| and) '.join(names)}", printed)


CHECKS = {
    **dict.fromkeys(("vote", "redo", "scale"), check_vote),
    "nearest": check_nearest,
    "distances": check_distances,
    "compare": check_compare,
    "score": check_score,
    "choose-k": check_choose_k,
    "recommend": check_recommend,
}


def solved_entries(lesson):
    found = [e for e in lesson.entries if e.question.closed and e.question.kind not in NOT_SOLVED]
    assert found
    return found


def check_single(lesson, files):
    sheet = Sheet(lesson, paper.text(files["worksheet.pdf"]))
    key = paper.text(files["answer-key.pdf"])
    for _, number, letter, question in solved_entries(lesson):
        label = number or f"Part {letter}"
        # An entry's number follows a sentence or a table; other numbers end a sentence.
        start = r"(?<!distance)(?<!=)(?<! is)(?<! or) "
        entry = rf"{start}{label}\. (.*?)({start}\d+\. \D| Working | Sample answer)"
        said = re.search(entry, key)[1]
        CHECKS[question.kind](sheet, question, None, said)


def check_class_set(lesson, files):
    texts = {}
    for page in paper.pages(files["worksheet.pdf"]):
        code = paper.CODE.search(page)[0]
        texts[code] = f"{texts.get(code, '')} {page}"
    head, rows = paper.grid(files["answer-key.pdf"], 2)
    assert len(texts) == len(rows) == VERSIONS
    for row in rows:
        sheet = Sheet(lesson, texts[paper.CODE.search(row[0])[0]])
        cells, waiting = {}, []
        for title, cell in zip(head[1:], row[1:], strict=True):
            waiting.append(cell)  # single distances come before their question's own column
            if label := re.match(r"Q\d+|Part \w", title):
                cells.setdefault(label[0], []).extend(waiting)
                waiting = []
        for _, number, letter, question in solved_entries(lesson):
            printed = cells[f"Q{number}" if number else f"Part {letter}"]
            CHECKS[question.kind](sheet, question, printed, None)
        for _, _, letter, question in lesson.entries:
            if getattr(question, "check", None):
                check_shortlist(sheet, question, cells[f"Part {letter}"])


@pytest.mark.parametrize("lesson", bundled.PAPER_LESSONS)
def test_the_lesson_as_written(lesson):
    check_single(bundled.load(lesson), bundled.files(lesson, "letter", None, Edition()))


@pytest.mark.parametrize("lesson", bundled.PAPER_LESSONS)
def test_many_versions(lesson):
    check_class_set(bundled.load(lesson), bundled.files(lesson, "letter", VERSIONS, Edition()))


def test_a_reprint(tmp_path):
    sheets = bundled.files(SPAM, "a4", 5, Edition())["worksheet.pdf"]
    code = paper.CODE.findall(paper.text(sheets))[-1]
    built = worksheets.reprint(SPAM, code, tmp_path)
    check_single(bundled.load(SPAM), {path.name: path.read_bytes() for path in built.files})


@pytest.mark.parametrize(
    ("method", "wrong", "right"),
    [("answer", "normal", "spam"), ("distance", "7", "6"), ("values", ("6", "4"), ("5", "4"))],
    ids=["a label in the key", "a distance in the key", "a position on the sheet"],
)
def test_a_planted_fault_is_found(monkeypatch, method, wrong, right):
    real = getattr(Facts, method)
    monkeypatch.setattr(Facts, method, lambda *a: wrong if real(*a) == right else real(*a))
    lesson = worksheets.load(SPAM)
    with pytest.raises(AssertionError):
        check_single(lesson, worksheets.render(lesson).files)
    with pytest.raises(AssertionError):
        check_class_set(lesson, worksheets.render(lesson, class_set=ClassSet(VERSIONS)).files)
