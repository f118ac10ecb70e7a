"""The wording files, the bundled translations, and lessons that an author translates."""

import csv
import json
import re
from io import StringIO
from string import Formatter, ascii_letters

import bundled
import kinds
import paper
import pytest
import yaml
from specs import FRUIT, SAME_AS_SPAM, SPAM, TITLE, VARIANT, class_list, names

import worksheets
from worksheets import ClassSet, Edition
from worksheets.resources import TEMPLATES

SHEET, SHOW, KEY = "worksheet.pdf", "run-of-show.pdf", "answer-key.pdf"
LANGUAGES = sorted({path.stem for path in (TEMPLATES / "wording").glob("*.yaml")} - {"en"})
NOUNS_AND_COUNTS = {"item", "items", "Item", "Items", "n", "count"}
PLACEHOLDER = re.compile(r"(\{(?!bold)[^{}]*\}|\{bold)")
CYRILLIC = str.maketrans(ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ")
DECIMALS = """\
format: 1
id: decimals
title: Grape or pear?
features: [{name: mass, range: [0, 5]}, {name: length, range: [0, 5]}]
method: {distance: euclidean, k: [1, 3], scaling: min-max, weights: inverse-distance}
examples:
  - {id: A, at: [1.5, 2.2], label: grape}
  - {id: B, at: [2.5, 3.0], label: grape}
  - {id: C, at: [3.2, 4.4], label: pear}
  - {id: D, at: [4.5, 1.2], label: pear}
new_points:
  - {id: N1, at: [2.1, 3.1]}
"""
every_language = pytest.mark.parametrize("language", LANGUAGES)


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


def phrases(language):
    sections = read(TEMPLATES / "wording" / f"{language}.yaml")
    return {f"{name}.{key}": each for name in sections for key, each in sections[name].items()}


def texts_in(tree):
    if isinstance(tree, str):
        return [tree]
    return [
        t for each in (tree.values() if isinstance(tree, dict) else tree) for t in texts_in(each)
    ]


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def words(*texts):
    return set(re.findall(r"[a-zà-ÿœ]{2,}", " ".join(texts).casefold()))


def translations(language):
    """Each bundled spec that is translated into `language`, with its pairs."""
    specs = [TEMPLATES / "lessons" / "template.yaml"]
    specs += [bundled.load(lesson).sources[0].path for lesson in bundled.PAPER_LESSONS]
    paths = {spec: spec.parent / "translations" / f"{spec.stem}.{language}.yaml" for spec in specs}
    return {spec: read(path)["texts"] for spec, path in paths.items() if path.exists()}


def spoken(files):
    """Everything that a pack says, on the page and off it."""
    said = [files["marking.csv"].decode("utf-8-sig")] if "marking.csv" in files else []
    for data in bundled.pdfs(files).values():
        pdf = paper.reader(data)
        said += [
            paper.text(data),
            pdf.metadata.title,
            *re.findall(r"'/Title': '(.*?)'", str(pdf.outline)),
        ]
        said += [str(element.get("/Alt", "")) for element in paper.elements(pdf)]
    return paper.CODE.sub("", re.sub(r"\b[0-9A-F]{6}\b", "", " ".join(said)))


def in_cyrillic(text):
    pieces = PLACEHOLDER.split(text)
    return "".join(each if n % 2 else each.translate(CYRILLIC) for n, each in enumerate(pieces))


def write_translation(spec, language, pairs):
    path = spec.parent / "translations" / f"{spec.stem}.{language}.yaml"
    path.parent.mkdir(exist_ok=True)
    texts = [{"from": source, "to": target} for source, target in pairs.items()]
    path.write_text(json.dumps({"texts": texts}, ensure_ascii=False, indent=1), encoding="utf-8")


def missing(spec, **options):
    return [p.message.partition("translation of: ")[2] for p in worksheets.check(spec, **options)]


def translated(folder, source, language, class_set=None):
    """A spec whose own words, as `check` lists them, are all put into Cyrillic letters."""
    spec = folder / "mine.yaml"
    spec.write_text(source, encoding="utf-8")
    write_translation(spec, language, {})
    texts = missing(spec, edition=Edition(language=language), class_set=class_set)
    write_translation(spec, language, {text: in_cyrillic(text) for text in texts})
    return spec


@every_language
def test_the_wording_has_the_keys_and_fields_of_the_english(language):
    english, other = phrases("en"), phrases(language)
    assert other.keys() == english.keys()
    for key, phrase in other.items():
        wanted = set().union(*map(fields, texts_in(english[key]))) - NOUNS_AND_COUNTS
        found = [fields(form) - NOUNS_AND_COUNTS for form in texts_in(phrase)]
        assert set().union(*found) == wanted, key
        assert not isinstance(phrase, dict) or "other" in phrase, key


@every_language
def test_a_translation_says_it_is_model_made_and_has_no_stale_text(language):
    header = (TEMPLATES / "wording" / f"{language}.yaml").read_text(encoding="utf-8")
    assert "model-made" in header.splitlines()[0]
    for spec, pairs in translations(language).items():
        texts = {" ".join(text.split()) for text in texts_in(read(spec))}
        assert [pair["from"] for pair in pairs if pair["from"] not in texts] == []


@every_language
def test_the_template_is_translated_whole(language):
    template = TEMPLATES / "lessons" / "template.yaml"
    prose = {text for text in texts_in(read(template)) if " " in text}
    assert prose - {pair["from"] for pair in translations(language)[template]} == set()


def test_french_never_breaks_a_line_at_its_punctuation():
    pairs = [pair["to"] for each in translations("fr").values() for pair in each]
    texts = (PLACEHOLDER.sub("x", text) for text in (*texts_in(phrases("fr")), *pairs))
    unspaced = re.compile(r"[^\xa0!][:;?!»](?! = indécis)|«[^\xa0]")
    assert list(filter(unspaced.search, texts)) == []


@every_language
@pytest.mark.parametrize("size", ["letter", "a4"])
def test_the_spam_lesson_keeps_to_two_pages(language, size, tmp_path):
    edition = Edition(language=language)
    assert len(paper.reader(bundled.files(SPAM, size, None, edition)[SHEET]).pages) == 2
    class_set = ClassSet(
        roster=class_list(tmp_path, [f"{n} {s}" for n in names(100) for s in "XY"])
    )
    files = worksheets.render(SPAM, paper=size, class_set=class_set, edition=edition).files
    assert len(paper.reader(files[SHEET]).pages) == 400


@every_language
@pytest.mark.parametrize(("versions", "tier"), [(None, "challenge"), (2, "support"), (5, None)])
def test_no_english_is_left_in_the_spam_lesson(language, versions, tier):
    files = bundled.files(SPAM, "letter", versions, Edition(tier=tier, language=language))
    pairs = [pair["to"] for each in translations(language).values() for pair in each]
    own = (PLACEHOLDER.sub("", text) for text in (*texts_in(phrases(language)), *pairs))
    map_signs = "SN NS"
    assert words(spoken(files)) - words(*own, SPAM, map_signs) == set()
    for data in bundled.pdfs(files).values():
        assert paper.reader(data).root_object["/Lang"] == language


@pytest.mark.parametrize(
    ("source", "versions", "as_written"),
    [
        (kinds.EVERY_KIND, None, "kinds I WON a FREE trip! Call NOW"),
        (kinds.RATINGS, 2, "ratings Target User"),
        (DECIMALS, 2, "decimals"),
    ],
    ids=["kinds", "ratings", "decimals"],
)
@every_language
def test_an_authors_lesson_has_no_english_and_no_decimal_point(
    tmp_path, language, source, versions, as_written
):
    class_set = ClassSet(versions) if versions else None
    spec = translated(tmp_path, source, language, class_set)
    files = worksheets.render(spec, class_set=class_set, edition=Edition(language=language)).files
    template = [pair["to"] for pair in next(iter(translations(language).values()))]
    own = (PLACEHOLDER.sub("", text) for text in (*texts_in(phrases(language)), *template))
    said = spoken(files)
    assert words(said) - words(*own, as_written) == set()
    assert re.search(r"\d,\d", said)
    assert re.findall(r"\d\.\d.{9}", said) == []


@every_language
def test_only_the_decimal_mark_and_separators_change(tmp_path, language):
    spec = translated(tmp_path, DECIMALS, language, ClassSet(3))
    english, other = (
        worksheets.render(spec, class_set=ClassSet(3), edition=Edition(language=code)).files
        for code in ("en", language)
    )

    def decimals(files, name):
        return sorted(re.findall(r"\d+[.,]\d+", paper.text(files[name])))

    for name in (SHEET, KEY):
        assert decimals(other, name) == [n.replace(".", ",") for n in decimals(english, name)]
    assert re.search(r"N1 \(\d,\d ?; \d,\d\)", paper.text(other[SHEET]))
    rows = [
        list(csv.reader(StringIO(files["marking.csv"].decode("utf-8-sig")), delimiter=mark))[1:]
        for files, mark in ((english, ","), (other, ";"))
    ]
    for plain, row in zip(*rows, strict=True):
        assert row[4].replace(" ;", ";") == plain[4].replace(",", ";").replace(".", ",")
        assert row[5:10] == [cell.replace(".", ",") for cell in plain[5:10]]


@pytest.mark.parametrize(
    ("language", "one", "three", "tie"),
    [
        ("es", "N3 con un vecino:", "N3 con tres vecinos:", "E y G empatan en tercer lugar"),
        (
            "fr",
            "N3 avec un voisin :",
            "N3 avec trois voisins :",
            "E et G sont ex æquo au troisième",
        ),
    ],
)
def test_plurals_lists_and_ordinals(language, one, three, tie):
    key = paper.text(bundled.files(SPAM, "letter", None, Edition(language=language))[KEY])
    assert f"{one} spam" in key and f"{three} normal" in key and tie in key


def test_the_teachers_pages_can_be_in_another_language(tmp_path):
    spec = translated(tmp_path, FRUIT, "es")
    files = worksheets.render(spec, edition=Edition(language="es", teacher_language="en")).files
    assert files[SHEET] == worksheets.render(spec, edition=Edition(language="es")).files[SHEET]
    assert [paper.reader(files[n]).root_object["/Lang"] for n in (SHEET, KEY)] == ["es", "en"]
    assert "Spanish: every sheet in this file" in paper.text(files[SHOW])
    assert f"{in_cyrillic('orange')} = orange" in paper.text(files[KEY])


def test_a_variant_with_other_numbers_needs_no_translation_of_its_own():
    files = worksheets.render(worksheets.load_text(VARIANT), edition=Edition(language="es")).files
    assert "N3 está en (4; 3)" in paper.text(files[SHEET])


def test_a_missing_translation_lists_everything_and_writes_nothing(run, tmp_path):
    spec = tmp_path / "fruit.yaml"
    spec.write_text(FRUIT, encoding="utf-8")
    write_translation(spec, "fr", {"width": "largeur"})
    said = run("build", "fruit.yaml", "--lang", "fr", status=1).stderr
    found = dict(re.findall(r"fruit.yaml:(\d+):\d+: no 'fr' translation of: (.*)", said))
    assert found == {"3": TITLE, "4": "sweetness", "9": "orange", "11": "grapefruit"}
    assert "fruit.fr.yaml" in said
    assert not (tmp_path / "build").exists()


def test_a_reworded_text_is_missing_and_not_printed_from_its_old_translation():
    lesson = worksheets.load_text(SAME_AS_SPAM + "subtitle: A Paper Classifier\n")
    assert missing(lesson, edition=Edition(language="fr")) == ["A Paper Classifier"]


def test_one_student_with_no_translation_stops_the_class(run, tmp_path):
    (tmp_path / "fruit.yaml").write_text(FRUIT, encoding="utf-8")
    class_list(tmp_path, ["Name,Language", "Rosa Vega,", "Theo King,es"])
    said = run("build", "fruit.yaml", "--roster", "period3.csv", status=1).stderr
    assert "no 'es' translation" in said and TITLE in said and "It comes in: en." in said
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        ({"orange": "fruta", "grapefruit": "Fruta"}, "the same translation"),
        ({"It is at {at(N1)}.": "Está en (9; 6)."}, "differ in {at(n1)}"),
    ],
)
def test_a_translation_that_could_make_the_key_wrong_is_refused(tmp_path, pairs, message):
    spec = tmp_path / "fruit.yaml"
    spec.write_text(FRUIT, encoding="utf-8")
    write_translation(spec, "es", pairs)
    [problem] = worksheets.check(spec, edition=Edition(language="es"))
    assert message in problem.message and problem.place.file.endswith("fruit.es.yaml")


@pytest.mark.parametrize("lesson", bundled.PAPER_LESSONS)
def test_a_lesson_offers_only_the_languages_that_it_builds_in(lesson):
    loaded = bundled.load(lesson)
    builds = [c for c in LANGUAGES if not worksheets.check(loaded, edition=Edition(language=c))]
    assert worksheets.languages(loaded) == ["en", *builds]


def test_an_unknown_language_lists_the_known_ones(run):
    assert "en, es, fr" in run("build", SPAM, "--lang", "de", status=1).stderr
