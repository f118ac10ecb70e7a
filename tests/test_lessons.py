"""What every bundled paper lesson promises, over many versions."""

import csv
import io
import json
from collections import Counter
from itertools import islice, pairwise

import numpy as np
import paper
import pytest

import worksheets
from worksheets.lesson.lattice import Batch
from worksheets.versions.deal import Dealer

LISTED = worksheets.list_lessons(kind="paper")
each_lesson = pytest.mark.parametrize("name", [lesson.id for lesson in LISTED])


def test_the_unit_is_seven_lessons_of_fifty_minutes():
    assert [(each.order, each.minutes) for each in LISTED] == [(n, 50) for n in range(1, 8)]


@each_lesson
def test_it_is_complete(name):
    spec = worksheets.load(name).spec
    assert spec.pages == 2
    assert spec.support.questions and spec.challenge and spec.early_finishers
    assert "no-deciding-ties" in {condition.kind for condition in spec.intent.values()}
    assert spec.teacher.script[0].text.place.file.endswith(f"{name}.yaml")


@each_lesson
@pytest.mark.parametrize("size", ["letter", "a4"])
def test_two_hundred_versions_take_two_pages_each(name, size):
    files = worksheets.render(name, paper=size, class_set=worksheets.ClassSet(200, seed=size)).files
    assert paper.reader(files["worksheet.pdf"]).root_object["/Pages"]["/Count"] == 400
    versions = json.loads(files["class.json"])["versions"]
    assert len({json.dumps([each["examples"], each["new_points"]]) for each in versions}) == 200
    votes = [vote for each in versions for point in each["new_points"] for vote in point["votes"]]
    assert not any(vote["depends_on_tie"] for vote in votes)


@each_lesson
def test_two_hundred_versions_meet_the_intent(name):
    lesson = worksheets.load(name)
    batch = Batch.of(list(islice(Dealer(lesson, 7), 200)))
    for claim in lesson.claims:
        held = [claim.test(batch, p)[:, lesson.setup.point_index(p)] for p in claim.points]
        combine = np.logical_or if claim.any else np.logical_and
        assert np.all(combine.reduce(held or [claim.test(batch, "")])), claim.statement


@each_lesson
def test_copying_fails(name):
    lesson = worksheets.load(name)
    files = worksheets.render(lesson, class_set=worksheets.ClassSet(30)).files
    rows = [row[4:] for row in csv.reader(io.StringIO(files["marking.csv"].decode("utf-8-sig")))]
    assert all(one != other for one, other in pairwise(rows[1:]))
    labels = set(map(str, lesson.setup.labels))
    for head, *answers in zip(*rows, strict=True):
        commonest = max(Counter(answers).values())
        if labels.issuperset(answers) and commonest > 22:
            assert commonest == 30 and name != "SP-CS-016", head  # only intent may fix an answer
