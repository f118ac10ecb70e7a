"""Paper lessons from a teacher's table."""

import csv
import random
from pathlib import Path

import paper
import pytest
from test_tables import ods, xlsx

import worksheets
from worksheets import InputError
from worksheets.datasets import Columns, read_dataset
from worksheets.datasets.roles import guess_roles
from worksheets.fields import Text
from worksheets.from_table import starter_from_table
from worksheets.tables import parse_table

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
CLEAN = "leaf,species,length,width\nA,oak,7.5,4\nB,oak,8,3.25\nC,elm,5,-2\n"
ROWS = [("A", [7.5, 4], "oak"), ("B", [8, 3.25], "oak"), ("C", [5, -2], "elm")]
HEAD = "format: 1\nid: mine\ntitle: Mine\n"
DATA = "data:\n  file: leaves.csv\n  label: species\n  features: [length, width]\n"


def read(table, decimal=None):
    label, name, *features = map(Text, ("species", "leaf", "length", "width"))
    parsed = parse_table(table.encode() if isinstance(table, str) else table, "t.csv")
    data = read_dataset(Columns(parsed, [label, *features]), label, features, name, decimal)
    return [(row.id, list(map(float, row.values)), row.label) for row in data.records]


def faults(work, *arguments):
    with pytest.raises(InputError) as caught:
        work(*arguments)
    assert all(problem.hint for problem in caught.value.problems)
    return caught.value.problems


def leaves():
    return list(csv.reader((EXAMPLES / "leaves.csv").read_text("utf-8").splitlines()[3:]))


@pytest.fixture
def spec(tmp_path):
    """Writes a spec beside a copy of the thirty leaves."""
    (tmp_path / "leaves.csv").write_bytes((EXAMPLES / "leaves.csv").read_bytes())

    def write(text, name="mine.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def workbook(rows):
    cells = {
        f"{c}{n}": v for n, row in enumerate(rows, 3) for c, v in zip("BCDE", row, strict=True)
    }
    return xlsx(Data={"A1": "Our leaves", **cells})


GRID = [["leaf", "species", "length", "width"], *([name, kind, *at] for name, at, kind in ROWS)]
SAVED = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": CLEAN.replace("7.5", '"7,5"').replace("3.25", '"3,25"'),
    "titles": f"Leaves, autumn\nClass:,7B,Date:,Monday\n\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "units": CLEAN.replace("length,width", 'Length (cm),"WIDTH\n[cm]"'),
    "units on their own row": CLEAN.replace("width\n", "width\n,,cm,(cm)\n"),
    "wide characters": CLEAN.replace("length", "length（cm）").replace("7.5", "７．５"),
    "stray spaces": CLEAN.replace(",", " ,\xa0"),
    "label case": CLEAN.replace("B,oak", "B,OAK"),
    "header repeated": CLEAN.replace("C,", "leaf,species,length,width\nC,"),
    "other notations": CLEAN.replace("-2", "−2.0").replace("7.5", "+75E-1"),
    "unused column with gaps": CLEAN.replace("width\n", "width,notes\n").replace("4\n", "4,torn\n"),
    "xlsx": workbook(GRID),
    "ods": ods(["Our leaves"], *GRID),
}


@pytest.mark.parametrize("form", SAVED)
def test_tables_as_people_save_them(form):
    assert read(SAVED[form]) == ROWS


@pytest.mark.parametrize(
    ("separator", "cell", "other", "decimal", "value"),
    [
        (";", "1,250", "2,5", None, 1.25),
        (";", "1.250", "2,5", None, 1250),
        (";", "1.250", "2.5", None, 1.25),
        (";", "1.250", "2", "comma", 1250),
        (";", "1 250,5", "2", None, 1250.5),
        (";", "0,250", "2", None, 0.25),
        (",", "1.250", "2", None, 1.25),
        (",", '"1,250"', "2.5", None, 1250),
        (",", '"1,250.5"', "2", None, 1250.5),
    ],
)
def test_the_decimal_mark_comes_from_evidence(separator, cell, other, decimal, value):
    table = f"leaf|species|length|width\nA|oak|{cell}|{other}".replace("|", separator)
    assert read(table, decimal)[0][1][0] == value


def test_a_workbooks_numbers_are_not_reread_by_its_text_cells():
    assert read(workbook([GRID[0], ["A", "oak", 1.125, "2,5"]]))[0][1] == [1.125, 2.5]


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("8,3.25", ",3.25", (3, 3), "row 3, column 'length' is empty"),
        ("8,3.25", "8", (3, 4), "row 3, column 'width' is empty"),
        *(("3.25", bad, (3, 4), "not a number") for bad in ("n/a", "3 cm", "NaN", "inf", "1e999")),
        ("3.25", "2030-03-02", (3, 4), "took it for a date"),
        ("3.25", "3,25", (3, 5), "decimal comma"),
        ("B,oak", "B,", (3, 2), "row 3, column 'species' is empty"),
        ("B,oak", "B,N/A", (3, 2), "missing label"),
        ("B,oak", "B,o\x7fak", (3, 2), "control character"),
        ("B,oak", "A,oak", (3, 1), "repeats the id 'A' of row 2"),
        ("C,elm", "C,Average", (4, 1), "total or an average"),
        ("-2\n", "-2\nMeasured in May\n", (5, 1), "is a note"),
        ("width\n", "width,Width (in),width\n", (1, 6), "columns 4 and 6"),
        ("width\n", "widht\n", (0, 0), "Did you mean 'widht'"),
        ("7.5,4\nB,oak,8,3.25", '"1,250",4\nB,oak,8,3', (2, 3), "could be 1250 or 1.250"),
    ],
)
def test_a_faulty_cell_is_reported_by_row_and_column(old, new, place, cause):
    (problem,) = faults(read, CLEAN.replace(old, new))
    assert (problem.place[1:], cause in str(problem)) == (place, True), problem


def test_limits():
    header = "leaf,species,length,width\n"
    assert "limit is 20,000" in faults(read, header + "a,b,1,2\n" * 20_001)[0].message
    assert len(faults(read, header + "".join(f"{n},b,,2\n" for n in range(900)))) < 25


def test_the_sample_is_rows_of_the_table_and_meets_the_intent(spec):
    table = [([int(row[2]), int(row[3])], row[1]) for row in leaves()]
    samples = set()
    for seed in range(6):
        intent = "intent: {a: {kind: disagree, point: N2}, b: {kind: no-deciding-ties}}"
        solved = worksheets.solve(
            spec(f"{HEAD}{DATA}  seed: {seed}\nmethod: {{k: [1, 3]}}\n{intent}")
        )
        examples = [(row["at"], row["label"]) for row in solved["examples"]]
        assert all(row in table for row in examples)
        assert sorted(
            sum(label == each for _, label in examples) for each in ("beech", "birch")
        ) == [4, 5]
        x, y = at = solved["new_points"][1]["at"]
        assert at in [row[0] for row in table] and at not in [row[0] for row in examples]
        near = [
            label
            for _, label in sorted(examples, key=lambda e: abs(e[0][0] - x) + abs(e[0][1] - y))
        ]
        assert near[0] != near[1] == near[2]
        samples.add(str(examples))
    assert len(samples) == 6


def test_a_table_can_meet_every_condition_of_the_spam_lesson(spec, tmp_path):
    rng = random.Random(3)
    rows = [
        f"{label},{rng.randint(low, low + 6)},{rng.randint(low, low + 6)}"
        for label, low in [("spam", 3), ("normal", 0)] * 60
    ]
    spec("\n".join(["label,marks,capitals", *rows]), "mail.csv")
    text = "format: 1\nid: mine\nextends: SP-CS-016\n"
    text += "features: [{name: marks, counts: exclamation-marks, range: [0, 10]},"
    text += " {name: capitals, counts: capital-words, range: [0, 10]}]\n"
    lesson = worksheets.load(
        spec(text + "data: {file: mail.csv, label: label, features: [marks, capitals]}")
    )
    assert lesson.claims and [each.name for each in lesson.setup.features] == ["marks", "capitals"]


def test_long_decimals_are_refused_until_rounded(spec):
    spec("species,length,width\n" + "oak,0.12499999999999999,1\nelm,2.125,3\n" * 4, "leaves.csv")
    assert "`round: 2`" in faults(worksheets.load, spec(HEAD + DATA))[0].hint
    examples = worksheets.solve(spec(f"{HEAD}{DATA}  round: 2"))["examples"]
    assert {row["at"][0] for row in examples} == {0.12, 2.13}


def test_mending_the_prose_keeps_the_sample(spec):
    first = worksheets.solve(spec(HEAD + DATA))
    assert worksheets.solve(spec(HEAD.replace("Mine", "Ours") + DATA)) == first


def test_own_features_and_new_points_are_kept(spec):
    own = "features: [long, wide]\nnew_points: [{id: P, at: [70, 50]}]\n"
    lesson = worksheets.load(spec(f"{HEAD}{DATA}  id: leaf\n{own}"))
    assert [feature.name for feature in lesson.setup.features] == ["long", "wide"]
    assert [point.id for point in lesson.setup.new_points] == ["P"]
    assert {each.id for each in lesson.setup.examples} < {row[0] for row in leaves()}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DATA + "  examples: 29\n", "need 32 rows, but the table has 30"),
        (DATA.replace("species", "leaf"), "30 different labels"),
        (DATA.replace("width", "length"), "used twice"),
        (DATA.replace("leaves.csv", "../leaves.csv"), "outside this spec's folder"),
        (DATA.replace("leaves.csv", "none.csv"), "no such file"),
        (DATA.replace("  label: species\n", ""), "`label` is missing"),
        (DATA + "  exampels: 3\n", "Did you mean 'examples'"),
        (DATA + "examples: [{id: A, at: [1, 2], label: a}]", "both `examples` and `data`"),
        ("data: leaves.csv", "keys with values"),
        (DATA + "  examples: 2\nmethod: {k: 3}", "only 2 examples"),
        (
            DATA
            + "method: {k: [1, 3]}\nintent: {a: {kind: disagree}, b: {kind: agree, point: each}}",
            "no sample of",
        ),
    ],
)
def test_spec_faults(spec, text, cause):
    assert cause in "".join(map(str, faults(worksheets.load, spec(HEAD + text))))


def test_a_spec_given_as_text_reads_bundled_data_only(spec, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("leaves.csv", tmp_path / "leaves.csv"):
        text = HEAD + DATA.replace("leaves.csv", str(name))
        assert "outside" in faults(worksheets.load_text, text)[0].message
    iris = "data: {file: iris, label: species, features: [petal length, petal width]}"
    assert len(worksheets.load_text(HEAD + iris).setup.labels) == 3


def test_the_example_says_that_it_is_made_up_and_builds_as_a_class_set():
    pack = worksheets.render(EXAMPLES / "leaves.yaml", class_set=worksheets.ClassSet(versions=3))
    assert paper.text(pack.files["worksheet.pdf"]).count("Made-up data") == 3


def start(spec, table, name="our data.csv", project=False):
    path = spec(table, name)
    text, notes = starter_from_table(path, path.with_name("new.yaml"), project)
    return worksheets.load(spec(text, "new.yaml")), "\n".join(notes)


@pytest.mark.parametrize("project", [False, True])
def test_a_starter_builds_and_says_what_it_chose(spec, project):
    lesson, notes = start(spec, (EXAMPLES / "leaves.csv").read_text("utf-8"), project=project)
    assert "Label column: 'species'" in notes and "Id column: 'leaf'" in notes
    assert ("Not used: 'stalk (mm)', 'mass (g)'" in notes) != project
    assert worksheets.check(lesson) == []


@pytest.mark.parametrize(
    ("header", "row", "label", "features"),
    [
        (",a,b,kind", "{n},{x},{y},{word}", "kind", "'a', 'b'"),
        ("plant,a,b,target", "{n},{x},{y},{digit}", "target", "'a', 'b'"),
        ("a,b,sick", "{x},{y},{digit}", "sick", "'a', 'b'"),
        ("Species,year,a,b,site", "{word},2030,{x},{y},s{digit}", "Species", "'a', 'b'"),
        ("a: #1;{b}, [x];*c", "{x},5;{y}00;{word}", "*c", "'a: #1', '{b}, [x]'"),
        ("a,b,c", "{x}.3333333333333333,{y},{word}", "c", "'a', 'b'"),
        ("a,c", "{x},{word}", "c", "'a'"),
    ],
)
def test_columns_are_told_by_their_content(spec, header, row, label, features):
    rng = random.Random(1)
    values = (
        {"n": n, "x": rng.randrange(50), "y": rng.randrange(50), "digit": n % 2} for n in range(20)
    )
    rows = (row.format(word=["ash", "yew"][each["digit"]], **each) for each in values)
    lesson, notes = start(spec, "\n".join([header, *rows]))
    assert f"Label column: '{label}'\nFeature columns: {features}\n" in notes
    assert worksheets.check(lesson) == []


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("1,2,oak\n3,4,elm\n5,6,oak\n7,8,elm\n9,1,elm", "no header row"),
        ("a,b\n1,2\n3,4\n5,6\n7,9", "looks like labels"),
        ("a,label\nbig,oak\nsmall,elm", "holds measurements"),
        ("a,b,label\n1,1 cm,oak\n2,2 cm,elm", "'1 cm', which is not a number"),
        ("a😀,label\n1,oak\n2,elm", "no bundled font"),
        ("a,b,label", "no rows under the header"),
        ("a,b,label\n1,2,oak\n2,,oak\n3,3,elm\n4,5,elm", "row 3, column 'b' is empty"),
    ],
)
def test_a_table_that_gives_no_starter(spec, table, cause):
    assert cause in faults(start, spec, table)[0].message


def test_any_damaged_table_is_read_or_refused():
    rng, was_read = random.Random(4), 0
    pieces = [*',;"\n\t.-e0 (', "", "\0", "9" * 40, "\u202e", "😀", "{x}", "oak"]
    whole = (EXAMPLES / "leaves.csv").read_text("utf-8")[:450].rpartition("\n")[0]
    for _ in range(300):
        text = list(whole)
        for _ in range(rng.randint(1, 2)):
            text[rng.randrange(len(text))] = rng.choice(pieces)
        try:
            columns = Columns(parse_table("".join(text).encode(), "t.csv"))
            label, _, features = guess_roles(columns)
            data = read_dataset(columns, Text(label), list(map(Text, features)))
            assert len(data.records) == len(columns.body)  # no row is dropped
            was_read += 1
        except InputError as error:
            assert error.problems and all(problem.hint for problem in error.problems)
    assert 50 < was_read < 250
