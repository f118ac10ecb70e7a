"""The explorer's answers against the oracle, and its worksheets against its screen."""

import random
from fractions import Fraction

import oracle
import pytest
from pydantic import ValidationError
from specs import FRUIT, SPAM

import worksheets
from worksheets.explorer import Scene, Settings, from_lesson, problems, read_point, spec_for

METHODS = [
    "distance: euclidean\n  weights: inverse-distance",
    "distance: squared-euclidean\n  scaling: z-score",
    "distance: manhattan\n  ties: exactly-k",
    "distance: cosine",
]


def fruit(method="distance: manhattan", text=FRUIT):
    text = text.replace("distance: manhattan", method).replace("[7, 8]", "[7.25, 8]")
    return from_lesson(worksheets.load_text(text))


def random_scene(dataset, rng):
    def spot():
        return [float(f.value(rng.randrange(f.cells))) for f in dataset.features]

    settings = Settings(
        k=rng.randint(1, 8),
        points=rng.randint(5, 40),
        spread=rng.randint(1, 5),
        seed=str(rng.random()),
        distance=rng.choice(["manhattan", None]),
        scaling=rng.choice(["min-max", None]),
        add="~".join("{}_{}_{}".format(*spot(), rng.randrange(2)) for _ in range(3)),
        remove=str(rng.randrange(4)),
    )
    return Scene(dataset, settings), read_point(list(map(str, spot())), dataset.features)


def by_oracle(scene, at):
    _, rows, labels = zip(*scene.examples, strict=True)
    method = scene.method
    neighbors, answer, _ = oracle.solve(rows, labels, at, scene.k, **vars(method))
    return neighbors, answer, oracle.measures(rows, at, method.distance, method.scaling)


@pytest.mark.parametrize("name", [*problems(), SPAM, *METHODS])
def test_the_stars_answer_is_right(name):
    own = name == SPAM and from_lesson(worksheets.load(SPAM))
    dataset, rng = problems().get(name) or own or fruit(name), random.Random(name)
    for _ in range(15):
        scene, star = random_scene(dataset, rng)
        shown = scene.answer(star)
        neighbors, answer, distances = by_oracle(scene, star)
        assert [each["point"] for each in shown["neighbors"]] == list(neighbors)
        assert (None if shown["label"] is None else dataset.labels[shown["label"]]) == answer
        texts = [each["distance"] for each in shown["neighbors"]]
        truths = [float(distances[row]) for row in neighbors]
        assert list(map(float, texts)) == pytest.approx(truths, abs=0.00501)
        assert len(set(texts)) == len({round(each, 10) for each in truths})


@pytest.mark.parametrize("name", problems())
def test_the_shading_is_the_answer_in_each_cell(name):
    dataset, rng = problems()[name], random.Random(name)
    scene, _ = random_scene(dataset, rng)
    raster, (x, y) = scene.regions(), dataset.features
    across, agreed = len(raster), 0
    for _ in range(60):
        column, row = rng.randrange(across), rng.randrange(across)
        at = [
            float(f.low + (f.high - f.low) * Fraction(2 * cell + 1, 2 * across))
            for f, cell in ((x, column), (y, row))
        ]
        agreed += dataset.labels[raster[row][column]] == by_oracle(scene, at)[1]
    assert agreed >= 58  # a border may cross a cell between its center and the point judged


@pytest.mark.parametrize("scaling", ["none", "min-max"])
def test_what_looks_near_is_near(scaling):
    """On screen the outline through the last voter is a circle, with only the voters in it."""
    for dataset in problems().values():
        scene = Scene(dataset, Settings(scaling=scaling))
        drawing, shown = scene.drawing(), scene.answer(dataset.star)
        (x, y), (rx, ry) = drawing["axes"], shown["reach"]["radii"]
        assert rx / (x["high"] - x["low"]) == pytest.approx(
            ry / (y["high"] - y["low"]) * drawing["aspect"]
        )
        (sx, sy), points = shown["at"], enumerate(each["at"] for each in drawing["points"])
        inside = {
            n for n, (a, b) in points if ((a - sx) / rx) ** 2 + ((b - sy) / ry) ** 2 < 1.00001
        }
        assert inside == {each["point"] for each in shown["neighbors"]}


@pytest.mark.parametrize("name", [*problems(), METHODS[0], "awkward words"])
def test_the_worksheet_has_the_screens_answer(name):
    awkward = FRUIT.replace("label: orange", "label: No").replace("id: A", "id: N2")
    awkward = awkward.replace("label: grapefruit", 'label: "010, #1"').replace("id: N1", "id: X")
    dataset = problems().get(name) or (fruit(name) if name in METHODS else fruit(text=awkward))
    scene, star = random_scene(dataset, random.Random(name))
    lesson, shown = worksheets.load_text(spec_for(scene, star)), scene.answer(star)
    assert worksheets.check(lesson) == []
    (vote,) = worksheets.solve(lesson)["new_points"][0]["votes"]
    assert vote["answer"] == dataset.labels[shown["label"]]
    assert vote["neighbors"] == [scene.examples[each["point"]].id for each in shown["neighbors"]]


def test_ties_and_draws_are_explained():
    text = FRUIT.replace("[7, 8]", "[7, 8.0]")
    tie = Scene(fruit(text=text), Settings(k=3)).answer((9, 6))["note"]
    assert "Points A, C, and D tie for second place, at 4" in tie
    assert "The nearest of their voters, B, decides." in tie


def test_scaling_ignores_a_feature_that_never_varies():
    settings = Settings(k=1, scaling="min-max", add="9_8_1", remove="1~2~3")
    shown = Scene(fruit(), settings).answer((10, 4))
    assert (shown["label"], shown["neighbors"][0]["distance"]) == (1, "0.57")  # 1 ÷ 1.75


def test_only_labeled_planes_are_offered():
    three = FRUIT.replace("sweetness]", "sweetness, mass]").replace("at: [", "at: [1, ")
    assert fruit(text=three) is None
    assert fruit("distance: hamming") is None


@pytest.mark.parametrize(
    "settings",
    [
        {"k": 16},
        {"points": 41},
        {"add": "1_2"},
        {"add": "1_nan_0"},
        {"add": "1_2_7"},
        {"add": "1_2_0~" * 101},
        {"points": 5, "remove": "0~1~2~3~4~5~6~7~8~9"},
        {"distance": "hamming"},
    ],
)
def test_a_bad_address_is_refused(settings):
    with pytest.raises((worksheets.InputError, ValidationError)):
        Scene(problems()["random-fruit"], Settings(**settings))
