"""Each mistake in a spec is reported at its place, with a hint."""

import pytest
from specs import FRUIT, SAME_AS_SPAM, VARIANT, with_question

import worksheets
from worksheets import InputError


def problems(source):
    with pytest.raises(InputError) as caught:
        worksheets.load_text(source)
    return caught.value.problems


def fruit(old, new):
    assert old in FRUIT
    return FRUIT.replace(old, new, 1)


def asking(text):
    return with_question("kind: open", f"text: {text}", "sample: Yes.")


# The spec, with ^ where the problem should be placed; words of the message; words of the hint.
MISTAKES = {
    "unknown key": (FRUIT + "^subtitel: x\n", "unknown key 'subtitel'", "'subtitle'"),
    "repeated key": (FRUIT + "^Title: x\n", "'Title' is repeated", "line 3"),
    "repeated id": (fruit("id: B", "id: ^A"), "id 'A' is repeated", "line 9"),
    "id of an example": (fruit("id: N1", "id: ^D"), "id 'D' is repeated", "line 12"),
    "too few values": (fruit("[7, 8]", "[^7]"), "has 1 value", "width, sweetness"),
    "decimal commas": (fruit("[7, 8]", "[^1,5, 2,5]"), "has 4 values", "1.5"),
    "a word for a number": (fruit("[7, 8]", "[7, ^eight]"), "not 'eight'", "digits"),
    "nan": (fruit("[7, 8]", "[7, ^nan]"), "not 'nan'", "digits"),
    "question mark": (fruit("[7, 8]", "[?, ^8]"), "YAML", 'write - or "?"'),
    "k too large": (fruit("[1, 3]", "[1, ^5]"), "only 4 examples", "Lower k"),
    "k of zero": (fruit("[1, 3]", "^0"), "from 1 up", "[1, 3]"),
    "unknown distance": (fruit("manhattan", "^manhatan"), "'manhatan'", "'manhattan'"),
    "label in two cases": (fruit("7], label: o", "7], label: ^O"), "letter case", "line 9"),
    "no title": ("^" + fruit("title: Orange or grapefruit?\n", ""), "`title` is missing", "Add"),
    "later format": (fruit("format: 1", "format: ^2"), "format '2'", "update"),
    "unknown point": (with_question("kind: vote", "point: ^N9"), "new point 'N9'", "N1"),
    "unknown k": (with_question("kind: vote", "k: ^2"), "method.k has 1, 3", "method.k"),
    "unknown kind": (with_question("kind: ^vot"), "no kind 'vot'", "'vote'"),
    "no sample": (with_question("^kind: open", "text: Why?"), "no sample answer", "`sample:`"),
    "unknown example": (asking("^See {at(Z)}."), "'Z'", "A, B"),
    "unknown question": (asking("^See {question(mien)}."), "'mien'", "'mine'"),
    "unknown placeholder": (asking("^See {itme}."), "placeholder 'itme'", "'item'"),
    "code in a placeholder": (asking("^A {__import__(os)}."), "no placeholder", "item"),
    "stray brace": (asking("^A } here"), "stray '}'", "twice"),
    "no font": (asking("^Why 🍊?"), "U+1F34A", "words"),
    "hash": (asking("^You are #1"), "comment", "quotes"),
    "stars": (asking("*^*FREE**"), "YAML", "quotes"),
    "bangs": (asking("^!!!WIN"), "YAML", "quotes"),
    "ampersand": (asking("^&more words"), "anchor", "quotes"),
    "colon": (asking("Note^: this"), "YAML", "colon"),
    "curly quotes": (asking("“Note^: this”"), "YAML", "Curly"),
    "tab": (fruit("  k:", "^\tk:"), "YAML", "tab"),
    "comma in braces": (fruit("label: orange", "label: big, ^red"), "'red'", "comma"),
    "second document": (FRUIT + "---\n^id: b\n", "second document", "---"),
    "rich text": ("^{\\rtf1\\ansi format: 1}", "rich text", "Plain Text"),
    "empty": ("^", "not a lesson spec", "format: 1"),
    "unknown parent": ("format: 1\nid: a\nextends: ^SP-CS-061\n", "no bundled", "'SP-CS-016'"),
    "minutes": (SAME_AS_SPAM + "minutes: ^45\n", "add up to 50", "schedule"),
    "off the grid": (VARIANT.replace("[2, 10]", "[2, ^11]"), "off the grid", "range"),
}


@pytest.mark.parametrize(("marked", "message", "hint"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_placed_and_explained(marked, message, hint):
    lines = marked.partition("^")[0].split("\n")
    (problem,) = problems(marked.replace("^", ""))
    assert problem.place == ("lesson.yaml", len(lines), len(lines[-1]) + 1)
    assert message in problem.message
    assert hint in problem.hint


def test_all_problems_come_at_once_in_file_order():
    source = (
        with_question("kind: open", "text: See {at(Z)} 🍊")
        .replace("[1, 3]", "[1, 9]")
        .replace("[7, 8]", "[7, eight]")
        .replace("id: C", "id: B")
        .replace("[12, 5]", "[12]")
    ) + "colour: red\ntitle: Again\n"
    assert [problem.place.line for problem in problems(source)] == [
        7, 9, 11, 12, 20, 21, 21, 22, 23,
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("old", "new", "condition"),
    [
        ("N3, at: [4, 3]", "N3, at: [7, 7]", "one-and-three-disagree"),
        ("[5, 7], label: spam", "[5, 7], label: normal", "a-is-spam"),
        ("N2, at: [0, 2]", "N2, at: [2, 5]", "no-deciding-ties"),
        ("N2, at: [0, 2]", "N2, at: [0, 6]", "support"),
    ],
)
def test_numbers_that_break_the_intent_are_refused_by_name(old, new, condition):
    assert any(f"condition '{condition}" in p.message for p in problems(VARIANT.replace(old, new)))


def test_an_extends_loop_is_shown(tmp_path):
    (tmp_path / "a.yaml").write_text("format: 1\nid: a\nextends: b.yaml\n", encoding="utf-8")
    (tmp_path / "b.yaml").write_text("format: 1\nid: b\nextends: a.yaml\n", encoding="utf-8")
    (problem,) = worksheets.check(tmp_path / "a.yaml")
    assert problem.place == (str(tmp_path / "b.yaml"), 3, 10)
    assert "a.yaml → b.yaml → a.yaml" in problem.message


def test_a_spec_reads_nothing_outside_its_folder(tmp_path):
    (tmp_path / "base.yaml").write_text(FRUIT, encoding="utf-8")
    (tmp_path / "inner").mkdir()
    spec = tmp_path / "inner" / "a.yaml"
    for name in ("../base.yaml", (tmp_path / "base.yaml").as_posix()):
        source = f"format: 1\nid: a\nextends: {name}\n"
        spec.write_text(source, encoding="utf-8")
        for found in (worksheets.check(spec), problems(source)):
            assert "outside this spec's folder" in found[0].message


def test_ids_and_labels_stay_as_typed():
    typed = {"A": "No", "B": "010", "C": "+", "D": "1.10", "N1": "2026-13-45"}
    source = FRUIT.replace("label: orange", "label: 12:30").replace("label: grapefruit", "label: ~")
    for old, new in typed.items():
        source = source.replace(f"id: {old},", f"id: {new},")
    solved = worksheets.solve(worksheets.load_text(source))
    assert [row["id"] for row in solved["examples"] + solved["new_points"]] == [*typed.values()]
    assert {row["label"] for row in solved["examples"]} == {"12:30", "~"}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_editors_plain_text_is_read(tmp_path, encoding, line_end):
    path = tmp_path / "fruit.yaml"
    path.write_bytes(fruit("Orange", "Piña").replace("\n", line_end).encode(encoding))
    assert worksheets.load(path).title == "Piña or grapefruit?"


def test_a_spec_pasted_with_no_break_spaces_is_read():
    pasted = FRUIT.replace("\n  ", "\n\xa0\xa0").replace("title: ", "title:\xa0")
    assert worksheets.load_text(pasted).digest == worksheets.load_text(FRUIT).digest


def test_an_old_encoding_is_named_as_the_cause(tmp_path):
    (tmp_path / "fruit.yaml").write_bytes(fruit("Orange", "Piña").encode("cp1252"))
    (problem,) = worksheets.check(tmp_path / "fruit.yaml")
    assert (problem.place.line, "UTF-8" in problem.hint) == (3, True)
