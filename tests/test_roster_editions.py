import pytest

from worksheets.classes import editions
from worksheets.classes.roster import roster_from, split_by_section
from worksheets.problems import InputError
from worksheets.tables import parse_table


@pytest.fixture(autouse=True)
def three_languages(monkeypatch):
    monkeypatch.setattr(editions, "wording_languages", lambda: ["en", "es", "fr"])
    editions._spellings.cache_clear()
    yield
    editions._spellings.cache_clear()


def roster(source):
    return roster_from(parse_table(source.encode(), "class.csv"))


@pytest.mark.parametrize(
    ("header", "values", "field", "meaning"),
    [
        ("Large print", "yes Y x TRUE 1 ✓ Sí", "large_print", True),
        ("LARGE-PRINT (y/n)", "no FALSE 0", "large_print", False),
        ("tier", "Support", "tier", "support"),
        ("Tier", "CHALLENGE", "tier", "challenge"),
        ("Tier", "standard", "tier", None),
        ("Language", "es ES es-MX es_419 Spanish español espanol espagnol", "language", "es"),
        ("Sheet language", "fr French Français", "language", "fr"),
    ],
)
def test_spellings(header, values, field, meaning):
    for value in values.split():
        students = roster(f"Name,{header}\nRosa,{value}\nTheo,\nMia,-\nLi,N/A").students
        assert [s.edition for s in students] == [((field, meaning),), (), (), ()]


def test_columns_combine_and_are_reported():
    found = roster("First name,Large print,Tier,Language\nRosa,x,support,es\nTheo,no,,Spanish")
    assert dict(found.students[0].edition) == {
        "large_print": True,
        "tier": "support",
        "language": "es",
    }
    assert [note.partition(".")[0] for note in found.notes] == [
        "The column 'Large print' chose sheets: large print for 1",
        "The column 'Tier' chose sheets: support for 1",
        "The column 'Language' chose sheets: es for 2",
    ]


@pytest.mark.parametrize(
    "header", ["Home language", "Language (home)", "Student language", "Tier 2", "MTSS tier"]
)
def test_an_exports_own_columns_change_nothing(header):
    found = roster(f"Name,{header}\nRosa,Spanish\nTheo,support")
    assert [student.edition for student in found.students] == [(), ()]
    assert not found.notes


def test_every_unknown_value_is_placed():
    with pytest.raises(InputError) as caught:
        roster("Name,Tier,Language,Large print\nRosa,Tier 2,es,\nTheo,,Klingon,?")
    problems = caught.value.problems
    assert [problem.place[1:] for problem in problems] == [(2, 2), (3, 3), (3, 4)]
    assert "support, challenge, standard" in problems[0].hint
    assert "en, es, fr" in problems[1].hint
    assert all("rename it" in problem.hint for problem in problems)


def test_two_columns_for_one_thing_are_refused():
    with pytest.raises(InputError, match=r":1:3: .*'Language' and 'Idioma'"):
        roster("Name,Language,Idioma\nRosa,es,fr")


def test_rows_that_are_left_out_are_not_judged():
    assert len(roster("Name,Role,Tier\nEva,teacher,staff\nRosa,student,").students) == 1


def test_sections_keep_the_choices_and_report_once():
    parts = split_by_section(roster("Name,Period,Tier\nRosa,1,\nTheo,2,support"), str)
    assert parts["2"].students[0].edition == (("tier", "support"),)
    assert [len(part.notes) for part in parts.values()] == [1, 0]
