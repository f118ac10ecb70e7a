"""Project packs, checked against what scikit-learn really prints."""

import csv
import json
import random
import re
import runpy
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import paper
import pytest
from sklearn import datasets
from sklearn.model_selection import StratifiedKFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import worksheets
from worksheets import ClassSet, Edition, InputError
from worksheets.project.model import ProjectData, ProjectMethod, ProjectSpec, ProjectStep
from worksheets.project.words import PLACEHOLDERS
from worksheets.spec.data import DataSpec

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
MINE = "format: 1\nid: mine\nextends: iris-wine\n"
OWN = "format: 1\nkind: project\nid: own\ntitle: Own\n"
AWKWARD = ["=1+1", "'q", "$$", 'a"b\\', "10", "9", "Éa"]


@pytest.fixture(autouse=True)
def no_windows(monkeypatch):
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: None)
    yield
    plt.close("all")


def own_project(folder, rows, header=("a", "b", "kind"), more="", name="t"):
    with (folder / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    data = json.dumps({"file": "t.csv", "label": header[-1], "features": header[:-1], "name": name})
    (folder / "own.yaml").write_text(f"{OWN}data: {data}\n{more}", encoding="utf-8")
    return folder / "own.yaml"


def tied_project(folder, name="t"):
    """Small whole numbers, so that ties abound, and text that could break a script or a sheet."""
    rng = random.Random(5)
    rows = [(rng.randrange(4) + n % 7, rng.randrange(3), AWKWARD[n % 7]) for n in range(84)]
    return own_project(
        folder, rows, ('=x"); $y$', "<b>*b*", "@kind"), "method: {largest_k: 6}", name
    )


@pytest.mark.parametrize("index", [0, 1])
def test_the_bundled_data_split_and_folds_are_scikit_learns(index):
    study = worksheets.load("iris-wine").studies[index]
    data = getattr(datasets, f"load_{study.name}")()
    assert [list(map(float, row.values)) for row in study.data.records] == data.data.tolist()
    assert study.labels == data.target_names[data.target].tolist()
    rows = np.arange(len(data.target))
    training, testing = train_test_split(rows, test_size=0.3, stratify=data.target, random_state=42)
    folds = StratifiedKFold(5).split(training, data.target[training])
    expected = (training.tolist(), testing.tolist(), [training[at].tolist() for _, at in folds])
    assert study.split[:3] == expected


def agrees(printed, score):
    """A count on the screen is the key's, or is in the range that the key accepts."""
    assert score["least"] <= score["right"] <= score["most"]
    return score["least"] <= printed <= score["most"]


def printed_by(script, capsys):
    runpy.run_path(str(script))
    lines = capsys.readouterr().out.splitlines()
    return dict(line.split(": ", 1) for line in lines if line and not line.startswith("Step"))


@pytest.mark.parametrize("which", ["iris-wine", "leaves", "ties"])
def test_the_worked_script_prints_the_keys_figures(which, tmp_path, capsys):
    lesson = {"leaves": EXAMPLES / "leaves-project.yaml"}.get(which, which)
    project = worksheets.load(tied_project(tmp_path, 'a"{b}') if which == "ties" else lesson)
    folder = worksheets.build(project, tmp_path / "out").folder
    screen, solved = printed_by(folder / "worked.py", capsys), worksheets.solve(project)
    key = paper.text((folder / "answer-key.pdf").read_bytes())
    unchecked, ranges = dict(screen), 0

    for data in solved["data"]:
        name = data["name"]
        for line, sizes in (("classes", data["classes"]), ("test classes", data["test_classes"])):
            assert unchecked.pop(f"{name} {line}") == " ".join(
                f"{a} {n};" for a, n in sizes.items()
            )
            assert "; ".join(f"{a}: {n}" for a, n in sizes.items()).replace(" ", "") in key.replace(
                " ", ""
            )
        rows, tests = sum(data["classes"].values()), sum(data["test_classes"].values())
        assert unchecked.pop(f"{name} samples and features") == f"{rows} {len(data['features'])}"
        assert unchecked.pop(f"{name} training and test rows") == f"{rows - tests} {tests}"
        for kind in ("raw", "standardized"):
            model, by_k = f"{name}, {kind}", data[kind]["by_k"]
            swept = [each for each in by_k if f"{model}, k = {each['k']}" in screen]
            for each in swept:
                assert agrees(
                    int(unchecked.pop(f"{model}, k = {each['k']}").split("/")[0]), each["test"]
                )
                ranges += each["test"]["least"] < each["test"]["most"]
            if swept:
                assert " ".join(str(each["test"]["right"]) for each in swept[:6]) in key
            at_k = by_k[solved["k"] - 1]
            if matrix := unchecked.pop(f"{model}, matrix", None):
                if which == "ties":
                    assert "accept a matrix" in key
                else:
                    assert json.loads(matrix) == data[kind]["confusion"]
                    for label, row in zip(data["classes"], json.loads(matrix), strict=True):
                        assert " ".join(map(str, [label, *row])) in key
                    assert f"{model}, k = 5 {screen[f'{model}, k = 5']}" in key
            shares = unchecked.pop(f"{model} folds").split()
            for share, fold in zip(shares, at_k["folds"], strict=True):
                assert agrees(round(float(share) * fold["total"]), fold)
            mean, spread = unchecked.pop(f"{model} mean and spread").split()
            if all(fold["least"] == fold["most"] for fold in at_k["folds"]):
                assert f"{model}, k = 5: five folds {mean} ± {spread}" in key

    for mean, each in zip(unchecked.pop("means by k").split(), by_k, strict=True):
        low, high = (
            np.mean([f[end] / f["total"] for f in each["folds"]]) for end in ("least", "most")
        )
        assert low - 0.00051 < float(mean) < high + 0.00051
    chosen = int(unchecked.pop("chosen k"))
    assert chosen in solved["acceptable_ks"]
    assert agrees(int(screen["final test score"].split("/")[0]), by_k[chosen - 1]["test"])
    deviations = [unchecked.pop(line) for line in screen if " deviation of " in line]
    assert all(end(deviations, key=float) in key.split() for end in (min, max))
    assert ranges or which == "leaves"
    if which != "ties":
        assert solved["acceptable_ks"] == [solved["chosen_k"]]
        assert len(unchecked) == 3
        assert all(figure.replace(" 0.", " ± 0.") in key for figure in unchecked.values())


def test_the_key_gives_ranges_and_the_figures_for_all_rows(printed):
    key = paper.text(printed("iris-wine")["answer-key.pdf"])
    assert all(each in key for each in ("44/45 (97.8%)", "39/54 (72.2%)", "51/54 (94.4%)", "42–43"))
    for name in ("iris", "wine"):
        for kind, scalers in (("raw", []), ("standardized", [StandardScaler()])):
            model = make_pipeline(*scalers, KNeighborsClassifier(5))
            scores = cross_val_score(model, *getattr(datasets, f"load_{name}")(return_X_y=True))
            figure = f"{scores.mean():.3f} ± {scores.std():.3f}"
            assert re.search(f"{name}, {kind}: (0.... ± 0.... or )?{figure}", key)


@pytest.mark.parametrize("size", ["letter", "a4"])
def test_the_pages(printed, size):
    files = printed("iris-wine", size)
    handout = paper.text(files["worksheet.pdf"])
    assert re.findall(r"Step (\d+):", handout) == [str(n) for n in range(1, 11)]
    assert len(paper.pages(files["worksheet.pdf"])) == 4
    assert "random_state=42" in handout and "CC BY 4.0" in handout
    for secret in ("44/45", "39/54", "proline", "0.959", "Sample answer", "worked.py"):
        assert secret not in handout + files["starter.ipynb"].decode()
    assert [paper.faults(files[name]) for name in files if name.endswith(".pdf")] == [[]] * 3


@pytest.mark.parametrize("which", ["iris-wine", "ties"])
def test_the_notebook_runs_as_handed_out(which, tmp_path, monkeypatch):
    folder = worksheets.build(
        tied_project(tmp_path) if which == "ties" else which, tmp_path / "o"
    ).folder
    monkeypatch.chdir(folder)
    cells, names = json.loads((folder / "starter.ipynb").read_bytes())["cells"], {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
        else:
            assert "<" not in "".join(cell["source"])
    plt.gcf().canvas.draw()
    assert (len(names["X_train"]), len(names["y_test"])) == (
        (58, 26) if which == "ties" else (105, 45)
    )
    if which == "ties":
        assert set(names["y"]) == set(AWKWARD)
        table = csv.reader((folder / "t-split.csv").read_text("utf-8-sig").splitlines())
        assert not any(cell.startswith(("=", "@")) for row in table for cell in row)


def test_building_needs_neither_scikit_learn_nor_matplotlib():
    code = (
        "import sys; sys.modules.update(sklearn=None, matplotlib=None, scipy=None)\n"
        "import worksheets; print(*worksheets.render('iris-wine').files)"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=EXAMPLES.parents[1])
    assert b"answer-key.pdf starter.ipynb worked.py" in ran.stdout, ran.stderr


def test_an_own_split_is_stratified_and_follows_its_seed(tmp_path):
    rng = random.Random(1)
    for _ in range(12):
        sizes = {label: rng.randint(4, 40) for label in "abcd"[: rng.randint(3, 4)]}
        rows = [(rng.random(), rng.random(), a) for a, size in sizes.items() for _ in range(size)]
        path = own_project(tmp_path, rows)
        (study,) = worksheets.load(path).studies
        testing, folds = study.split.testing, study.split.folds
        assert sorted(testing + [row for fold in folds for row in fold]) == list(range(len(rows)))
        assert len(testing) == len(train_test_split(rows, test_size=0.3)[1])
        for label, count in study.sizes(testing).items():
            assert count and abs(count - sizes[label] * len(testing) / len(rows)) < 1
            shares = [study.sizes(fold)[label] for fold in folds]
            assert max(shares) - min(shares) <= 1
    path.write_text(path.read_text("utf-8").replace('{"', '{seed: 2, "'), "utf-8")
    assert worksheets.load(path).studies[0].split.testing != testing


def test_part_of_a_bundled_set_is_handed_out_rather_than_loaded():
    text = OWN + "data: {file: iris, label: species, features: [sepal length, sepal width]}"
    script = worksheets.render(worksheets.load_text(text)).files["worked.py"]
    assert b"iris-split.csv" in script and b"load_iris" not in script


def test_a_step_can_be_reworded_with_computed_figures():
    text = MINE + "steps: {scaled: {sample: 'From {unscaled} to {scaled} {{ok}}.'}}"
    key = paper.text(worksheets.render(worksheets.load_text(text)).files["answer-key.pdf"])
    assert "From 39/54 (72.2%) to 51/54 (94.4%) {ok}." in key and "Step 8: Standardize" in key


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OWN, "a project needs `data`"),
        (OWN.replace("project", "projet"), "Did you mean 'project'"),
        (OWN + "data: {file: iris, label: species, features: petal width}", "at least two"),
        (OWN + "data: {file: wine, label: proline, features: [ash, hue]}", "2 to 20 labels"),
        (OWN + "data: {file: iris, features: [a, b]}", "`label` is missing"),
        (OWN + "data: {file: ../x.csv, label: a, features: [a, b]}", "outside this spec's folder"),
        (MINE + "method: {ties: all}", "exactly-k"),
        (MINE + "method: {distance: manhattan}", "euclidean"),
        (MINE + "method: {k: 30}", "allow only 25"),
        (MINE + "method: {k: [1, 3]}", "whole number"),
        (MINE + "steps: {split: drop}", "cannot be dropped"),
        (MINE + "steps: drop", "cannot be dropped"),
        (MINE + "steps: {splitt: {title: A}}", "Did you mean 'split'"),
        (MINE + "steps: {split: {task: 'A {acuracy}'}}", "Did you mean 'accuracy'"),
        (MINE + "steps: {split: {sample: drop}}", "no answer for the key"),
        (MINE + "minutes: 30", "add up to"),
        (MINE + "examples: []", "unknown key 'examples'"),
    ],
)
def test_spec_faults(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        worksheets.load_text(text)


def test_a_rare_label_is_reported_at_its_cell(tmp_path):
    rows = [(n, n, "oka" if n == 6 else ["oak", "elm"][n % 2]) for n in range(20)]
    (problem,) = worksheets.check(own_project(tmp_path, rows))
    assert problem.place[1:] == (8, 3) and "only 1 of the rows" in problem.message


def test_class_sets_and_editions_are_refused():
    for options in ({"class_set": ClassSet(versions=2)}, {"edition": Edition(large_print=True)}):
        assert "this is a project" in worksheets.check("iris-wine", **options)[0].message
    with pytest.raises(InputError, match="this is a project"):
        worksheets.reprint("iris-wine", "AAAA-AAAA-AAAA")


def test_a_build_never_replaces_its_own_table(tmp_path):
    path = tied_project(tmp_path)
    table = (tmp_path / "t.csv").rename(tmp_path / "t-split.csv")
    before = table.read_bytes()
    path.write_text(path.read_text("utf-8").replace("t.csv", "t-split.csv"), "utf-8")
    with pytest.raises(InputError, match="which the lesson reads"):
        worksheets.build(path, tmp_path)
    assert table.read_bytes() == before


def test_the_manual_names_every_key_and_placeholder():
    words = set(re.findall(r"\w+", (EXAMPLES.parent / "own-data.md").read_text("utf-8")))
    models = (DataSpec, ProjectData, ProjectMethod, ProjectSpec, ProjectStep)
    keys = {key for model in models for key in model.keys()}  # noqa: SIM118
    assert {*keys, *PLACEHOLDERS, *worksheets.load("iris-wine").spec.steps} - words == set()
