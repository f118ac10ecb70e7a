"""Input past a stated limit is refused, and no input ends in a traceback."""

import random
import re
from contextlib import suppress

import kinds
import pytest
from specs import FRUIT, SPAM, VARIANT, with_question

import worksheets
from worksheets import ClassSet, InputError
from worksheets.lesson.placeholders import PLACEHOLDERS
from worksheets.problems import MOST_PROBLEMS
from worksheets.versions.codes import ALPHABET, read_code


def sized(examples=4, points=1, features=2, ks=1):
    def rows(letter, count, label):
        at = ([row % (17 + column) for column in range(features)] for row in range(count))
        return "".join(f"- {{id: {letter}{n}, at: {each}{label}}}\n" for n, each in enumerate(at))

    return (
        f"format: 1\nid: big\ntitle: Big\nfeatures: {[f'f{n}' for n in range(features)]}\n"
        f"method: {{k: {list(range(1, ks + 1))}}}\n"
        f"examples:\n{rows('E', examples, ', label: a')}new_points:\n{rows('N', points, '')}"
    )


def aliases(levels, repeats):
    lines = (f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * repeats}]\n" for n in range(levels))
    return FRUIT + "a0: &a0 x\n" + "".join(lines)


PAST_A_LIMIT = {
    "file size": (FRUIT + "#" * 500_000, "over 500 kB"),
    "nesting": (FRUIT + "a: " + "[" * 21 + "]" * 21, "over 20 levels"),
    "nesting by alias": (aliases(2000, 1), "over 20 levels"),
    "values by alias": (aliases(12, 9), "over 50,000 values"),
    "text by alias": (FRUIT + f"a: &t {'x' * 5000}\nb: [{'*t, ' * 100}]", "500,000 characters"),
    "one text": (FRUIT + "subtitle: " + "x" * 5001, "5,000 characters"),
    "a long broken line": (FRUIT + 'a: "' + "{" * 400_000, "not valid YAML"),
    "digits": (FRUIT.replace("[7, 8]", f"[7, {'9' * 16}]"), "over 15 digits"),
    "exponent": (FRUIT.replace("[7, 8]", "[7, 1e999999999]"), "should be a number"),
    "id": (FRUIT.replace("id: A", "id: " + "A" * 41), "over 40 characters"),
    "examples": (sized(examples=501), "The most is 500"),
    "new points": (sized(points=61), "The most is 60"),
    "features": (sized(features=31), "The most is 30"),
    "values of k": (sized(examples=30, ks=26), "The most is 25"),
    "k": (FRUIT.replace("[1, 3]", "9" * 4000), "whole number"),
    "questions": (sized(examples=30, points=20, ks=20), "over 300 questions"),
    "pages": (FRUIT + "pages: 101", "The most is 100"),
}


@pytest.mark.parametrize(("source", "words"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_a_spec_past_a_limit_is_refused(source, words):
    with pytest.raises(InputError, match=words):
        worksheets.load_text(source)


@pytest.mark.parametrize("size", [{"examples": 500}, {"points": 60}, {"features": 30}], ids=str)
def test_a_spec_at_a_limit_prints(size):
    assert worksheets.check(worksheets.load_text(sized(**size))) == []


def test_a_chain_of_extends_has_an_end(tmp_path):
    (tmp_path / "0.yaml").write_text(FRUIT, encoding="utf-8")
    for n in range(1, 12):
        source = f"format: 1\nid: a\nextends: {n - 1}.yaml\n"
        (tmp_path / f"{n}.yaml").write_text(source, encoding="utf-8")
    assert worksheets.load(tmp_path / "10.yaml").id == "a"
    assert "over 10 lessons" in worksheets.check(tmp_path / "11.yaml")[0].message


@pytest.mark.parametrize("count", [-1, 0, 5001, 10**12])
def test_the_number_of_versions(count):
    (problem,) = worksheets.check(SPAM, class_set=ClassSet(count))
    assert "from 1 to 5,000" in problem.message


def test_a_flood_of_problems_is_cut_short_and_says_so():
    with pytest.raises(InputError, match="more problems") as caught:
        worksheets.load_text(FRUIT + "".join(f"key{n}: 1\n" for n in range(500)))
    assert len(caught.value.problems) == MOST_PROBLEMS + 1


def outcome(source):
    """A spec prints, or is refused with a file and a hint for every problem."""
    try:
        worksheets.render(worksheets.load_text(source))
    except InputError as error:
        assert all(problem.place.file and problem.hint for problem in error.problems), source
        return "refused"
    return "printed"


def test_mangled_specs():
    rng, outcomes = random.Random(1), set()
    words = [
        *("", "drop", "[]", "{}", "0", "-1", "2", "0.5", "1e9", "²", "each", "any", "A", "N1"),
        *(
            "[A]",
            "{a: b}",
            "[[1]]",
            "hamming",
            "cosine",
            "number",
            "open",
            "*a",
            '"\\0"',
            "'",
            "\t",
        ),
    ]
    for _ in range(120):
        source = rng.choice([FRUIT, VARIANT, kinds.EVERY_KIND, kinds.RATINGS, kinds.CLUSTERS])
        values = re.finditer(r"(?m)(?<=: )[^,{}\[\]\n]+|\[[^\[\]\n]*\]|\b\d+\b|^ .*$", source)
        value = rng.choice(list(values))
        outcomes.add(outcome(source[: value.start()] + rng.choice(words) + source[value.end() :]))
    assert outcomes == {"printed", "refused"}


def test_every_placeholder_with_any_arguments():
    rng, outcomes = random.Random(2), set()
    arguments = ["A", "B", "N1", "n1", "1", "3", "0", "", "mine", "only", "point", "k", "(", "{"]
    for name, placeholder in PLACEHOLDERS.items():
        for count in (len(placeholder.parameters), rng.randrange(4)):
            text = f"{{{name}({', '.join(rng.choices(arguments, k=count))})}}"
            outcomes.add(outcome(with_question("kind: vote", f'text: "{text}"')))
    assert outcomes == {"printed", "refused"}


def test_any_text_is_a_code_or_is_refused():
    rng, accepted = random.Random(3), 0
    for _ in range(5000):
        typed = "".join(
            rng.choices(ALPHABET * 20 + "o1 -ß²\0\ud800", k=rng.choice([0, 12, 12, 13]))
        )
        with suppress(InputError):
            code = str(read_code(typed))
            assert code.replace("-", "") == re.sub("[ -]", "", typed).replace("²", "2")
            accepted += 1
    assert 0 < accepted < 100
