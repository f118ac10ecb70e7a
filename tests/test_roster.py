import random

import pytest

from worksheets.classes.roster import LeftOut, Student, read_roster, roster_from
from worksheets.problems import InputError
from worksheets.tables import Row, Table, parse_table

BOTH = ["Rosa Peña", "Theo King"]


def roster(source, name_column=None):
    return roster_from(parse_table(source.encode(), "class.csv"), name_column)


def names(source, name_column=None):
    return [student.name for student in roster(source, name_column).students]


@pytest.mark.parametrize(
    ("source", "left_out"),
    [
        ("Rosa Peña\n\n  Theo   King", []),
        ("Peña, Rosa\nKing, Theo", []),
        ("Rosa Peña\nKing, Theo", []),
        ("Rosa Peña,\nTheo King,", []),
        ("1. Rosa Peña\n2) King, Theo", []),
        ("• Rosa Peña\n- Theo King", []),
        ("1.\tRosa Peña\n2.\tTheo King", []),
        ("\tRosa Peña\nTheo King", []),
        ("Rosa Peña, Period 3\nTheo King, Period 4", []),
        ("Rosa Peña,4417\nTheo King,4418", []),
        ("Biology\n1 Rosa Peña\n2 Theo King", [1]),
        ("Ms Ortiz\nBiology 2\nRosa Peña\nTheo King\n2 students", [1, 2, 5]),
        ("Class list\nRosa Peña\nPeriod 4:\nTheo King\n---\nTotal: 2", [1, 3, 5, 6]),
        ("Biology\nNAME\nPeña, Rosa\nKing, Theo", [1]),
        ("Students\nName\nRosa Peña\nTheo King", [2]),
        ("Room 12;\n;\nSURNAME;first_name\nPeña;Rosa\nKing;Theo\n;", []),
        ("Name\tScore\nRosa Peña\t3\nName\tScore\nTheo King\t4\nClass average\t3.5", [3, 5]),
        ("No.,Student's Name\n1,Rosa Peña\n2,Theo King\nTotal,2", [4]),
        ("Student,Name\n4417,Rosa Peña\n4418,Theo King", []),
        ("Name,First name\nRosa Peña,Rosa\nTheo King,Theo", []),
        ("Apellido(s);Nombre\nPeña;Rosa\nKing;Theo", []),
        ("Nom de l'élève;Prénom\nPeña;Rosa\nKing;Theo", []),
        ("Name;Vorname\nPeña;Rosa\nKing;Theo", []),
        ("Last, First\nPeña, Rosa\nKing, Theo", []),
        ("Last Name,First Name,Lab\nDate,,2-May\nPoints,,20\nPeña,Rosa,8\nKing,Theo,", [2, 3]),
        (
            "Teacher Name:,Ms Ortiz\nClass:,Biology\nAssignment Name:,Lab\nPoints Possible:,20\n"
            'Student Num,Student Name,Score\n4417,"Peña, Rosa",8\n4418,"King, Theo",',
            [],
        ),
        (
            "sourcedId,status,role,givenName,familyName\nu1,,teacher,Eva,Ortiz\n"
            "u2,,student,Rosa,Peña\nu3,tobedeleted,student,Li,Wu\nu4,active,student,Theo,King",
            [2, 4],
        ),
    ],
)
def test_shapes(source, left_out):
    assert names(source) == BOTH
    assert [row.line for row in roster(source).left_out] == left_out


def test_gradebook_export():
    found = roster(
        "Student,ID,Section,Lab (52)\n,,,Muted\n   Points Possible,,,20\n"
        '"Peña, Rosa",4417,Bio 1,8\n"King, Theo",,Bio 2,\n"Student, Test",9001,Bio 1,'
    )
    assert found.students == (
        Student("Rosa Peña", "4417", "Bio 1"),
        Student("Theo King", None, "Bio 2"),
    )
    assert found.left_out == (
        LeftOut(2, "Muted", "no name"),
        LeftOut(3, "Points Possible, 20", "a title, note or summary"),
        LeftOut(6, "Student, Test, 9001, Bio 1", "a test account"),
    )


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("Theo King, Jr.", "Theo King, Jr."),
        ("King, Jr., Theo", "Theo King, Jr."),
        ("King, Theo, III", "Theo King, III"),
        ("King Jr., Theo", "Theo King Jr."),
        ("King, Theo Jr.", "Theo King Jr."),
        ("de la Cruz, María José", "María José de la Cruz"),
        ("Child, Mia", "Mia Child"),
        ("Ro\u202esa\u200b\xa0Vega", "Rosa Vega"),
        *((name, name) for name in ("علی\u200cرضا", "王芳", "Max", "Mark", "Per", "Dana List")),
        ("Student 7", "Student 7"),
    ],
)
def test_names(written, printed):
    assert names(f"Peña, Rosa\nKing, Theo\n{written}") == [*BOTH, printed]
    assert names(f'Name,Score\n"{written}",1') == [printed]


def test_two_surnames():
    source = "Apellido paterno,Apellido materno,Nombre\nPeña,Ruiz,Rosa"
    assert names(source) == ["Rosa Peña Ruiz"]


def test_students_who_share_a_name_are_both_kept():
    assert names("Li Wu\nLi Wu") == ["Li Wu"] * 2
    assert names("Li Wu 1\nLi Wu 2\nMia\nTheo")[:2] == ["Li Wu 1", "Li Wu 2"]
    found = roster("Name,ID\nLi Wu,41\nLi Wu,42\nLi Wu,41")
    assert [student.id for student in found.students] == ["41", "42"]
    assert found.left_out == (LeftOut(4, "Li Wu, 41", "the same student as line 2"),)


@pytest.mark.parametrize(
    ("header", "values", "ids"),
    [
        ("Student #", ["0041", "0042"], ["0041", "0042"]),
        ("ID", ["41.0", "42.0"], ["41", "42"]),
        ("No.", ["41", "42"], [None, None]),
        ("#", ["41", "42"], [None, None]),
        ("ID", ["2", "1"], [None, None]),
        ("ID", ["1.2E+11", "1.2E+11"], [None, None]),
    ],
)
def test_only_real_identifiers_are_ids(header, values, ids):
    found = roster(f"{header},Name\n{values[0]},Rosa\n{values[1]},Theo")
    assert [student.id for student in found.students] == ids


def test_empty_id_and_section_columns_give_way():
    found = roster("Name,ID,SIS User ID,Section,Period\nRosa,,s41,,3")
    assert found.students == (Student("Rosa", "s41", "3"),)


@pytest.mark.parametrize(
    ("source", "name_column"),
    [
        ("Who,Team\nRosa Peña,Red\nTheo King,Blue", "WHO"),
        ("Who,Age\nRosa Peña,12\nTheo King,13", "1"),
        ("Kin,Called\nPeña,Rosa\nKing,Theo", "called, kin"),
        ("Kin,First name\nPeña,Rosa\nKing,Theo", "2,1"),
        ("Peña,Rosa\nKing,Theo", "2,1"),
        ("Rosa\tPeña\nTheo\tKing", "1,2"),
        ("Name,Name\nEva Peña,Rosa Peña\nJo King,Theo King", "2"),
        ('"Kin, called";Team\nPeña, Rosa;Red\nKing, Theo;Blue', "kin, called"),
    ],
)
def test_an_unclear_name_column_is_asked_for(source, name_column):
    with pytest.raises(InputError, match=r"(?s)columns are 1 '.*', 2 '.*--name-column"):
        roster(source)
    assert names(source, name_column) == BOTH


@pytest.mark.parametrize(
    ("source", "name_column", "message"),
    [
        ("Name,Age\nRosa,12", "Nmae", "Did you mean 'Name'"),
        ("Name,Age\nRosa,12", "3", "no column '3'"),
        ("Name,Age\nRosa,12", "1,1", "two different"),
        ("Name,Age\nRosa,12", "Age", "No students"),
        ("Name,Age", None, "no students"),
        ("Name,ID\nPeña, Rosa,41", None, "(?s):2:.*more cells"),
        ("Name\nRosa Vega\nLi Wu\nTheo|King", None, "(?s):4:.*more cells"),
        ("Li Wu\nRosa Peña, Theo King, Mia Roy", None, "(?s):2:.*more than one name"),
        ('"Rosa\n"Theo\nMia', None, "more than one name"),
        ("Rosa\n" + "x" * 121, None, "(?s):2:.*120 characters"),
        pytest.param("Rosa\n" * 5001, None, "5,000 students", id="too many"),
    ],
)
def test_refusals(source, name_column, message):
    with pytest.raises(InputError, match=message):
        roster(source, name_column)


def test_the_limits_themselves_are_allowed():
    assert len(names("Rosa\n" * 4999 + "x" * 120)) == 5000


def test_other_sheets_are_reported():
    found = roster_from(Table("t", (Row(1, ("Rosa",)),), unread_sheets=("Period 4",)))
    assert found.left_out == (LeftOut(0, "Period 4", "only the first sheet is read"),)


def test_a_cover_sheet_is_named_as_the_cause():
    with pytest.raises(InputError, match="first sheet"):
        roster_from(Table("t", (Row(1, ("Class list",)),), unread_sheets=("Period 4",)))


def test_a_guessed_header_is_reported():
    found = roster("Li Wu,absent\nRosa Peña,8\nTheo King,9", "1")
    assert found.left_out == (LeftOut(1, "Li Wu, absent", "taken as the header"),)


def test_read_roster(tmp_path):
    (tmp_path / "class.txt").write_bytes("Rosa Peña\r\nTheo King".encode("cp1252"))
    found = read_roster(tmp_path / "class.txt")
    assert found.students == tuple(map(Student, BOTH))
    assert "Peña" in found.notes[0]  # the encoding was a guess


def test_any_text_gives_students_or_a_refusal():
    rng = random.Random(1)
    pieces = [*'\n\n\n,,;\t" -:#²\u202e', "Rosa", "Wu", "Jr.", "1.", "7", "Name", "ID", "Last"]
    for _ in range(1000):
        source = "".join(rng.choices(pieces, k=rng.randint(1, 16)))
        try:
            found = roster(source, rng.choice([None, None, None, "1", "2,1", "name", ",", "²"]))
        except InputError:
            continue
        assert found.students
        assert all(s.name and s.name == " ".join(s.name.split()) for s in found.students), source
