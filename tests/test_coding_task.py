"""The model solution to the coding task in cats-and-dogs, run as the answer key prints it."""

from io import BytesIO
from itertools import product

import pdfplumber
import pytest

import worksheets
from knn_core import Model

LESSON = "cats-and-dogs"
RABBITS = [(1, 4, "rabbit"), (2, 5, "rabbit"), (3, 5, "rabbit")]


def printed_code(data):
    """The lines in the typeface of the `def`, indented by where they stand on the page."""
    with pdfplumber.open(BytesIO(data)) as pdf:
        lines = [line for page in pdf.pages for line in page.extract_text_lines()]
    first = next(line["chars"][0] for line in lines if line["text"].startswith("def "))
    return "\n".join(
        " " * round((line["x0"] - first["x0"]) / first["width"]) + line["text"]
        for line in lines
        if line["chars"][0]["fontname"] == first["fontname"]
    )


@pytest.fixture(scope="module", params=["letter", "a4"])
def classify(request, printed):
    defined = {}
    exec(printed_code(printed(LESSON, request.param)["answer-key.pdf"]), defined)
    return defined["classify"]


@pytest.fixture(scope="module")
def solved():
    return worksheets.solve(LESSON)


@pytest.fixture(scope="module")
def examples(solved):
    return [(*example["at"], example["label"]) for example in solved["examples"]]


def test_it_gives_the_keys_label_for_each_new_animal(classify, solved, examples):
    keyed = {tuple(point["at"]): point["votes"][0]["answer"] for point in solved["new_points"]}
    assert keyed
    assert {at: classify(examples, *at, 3) for at in keyed} == keyed


@pytest.mark.parametrize("k", [1, 3])
@pytest.mark.parametrize("rabbits", [[], RABBITS])
def test_it_agrees_with_the_solver_wherever_no_tie_decides(classify, examples, rabbits, k):
    rows = examples + rabbits
    model = Model([row[:2] for row in rows], [row[2] for row in rows])
    votes = {at: model.rank(at).vote(k) for at in product(range(15), range(9))}
    clear = {at: vote.answer for at, vote in votes.items() if not vote.depends_on_tie}
    assert set(clear.values()) == {row[2] for row in rows}
    assert {at: classify(rows, *at, k) for at in clear} == clear
