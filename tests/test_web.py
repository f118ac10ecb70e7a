"""The teacher's app over HTTP: printing, class records and keys."""

import json
import re
from base64 import b64decode, b64encode

import httpx
import paper
import pytest
from served import served
from specs import FRUIT, SPAM, TITLE, VARIANT, names

import worksheets


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    (folder / "own.yaml").write_text(FRUIT.replace("id: fruit", "id: own"), encoding="utf-8")
    with served(folder, "own.yaml") as running:
        yield running


@pytest.fixture
def client(app):
    with httpx.Client(base_url=app.link, trust_env=False, timeout=60) as client:
        yield client


def post(client, path, status=200, **body):
    response = client.post(f"/api/{path}", json=body)
    assert response.status_code == status, response.text
    return response.json()


def files(client, **order):
    return {name: b64decode(data) for name, data in post(client, "print", **order)["files"].items()}


def read_list(client, text, status=200, **more):
    data = b64encode(text.encode()).decode()
    return post(client, "class-list", status, name="list.csv", data=data, **more)


def codes(client, class_name, people):
    """Each name's code, read from the printed sheets."""
    students = read_list(client, "\n".join(people))["students"]
    sheets = files(client, lesson=SPAM, class_name=class_name, students=students)["worksheet.pdf"]
    fronts = paper.pages(sheets)[::2]
    return {name: paper.CODE.search(page)[0] for page in fronts for name in people if name in page}


@pytest.mark.parametrize(("size", "versions"), [("letter", None), ("a4", 3)])
def test_downloads_are_the_files_that_build_writes(client, printed, size, versions):
    expected = {k: v for k, v in printed(SPAM, size, versions).items() if k != "class.json"}
    assert files(client, lesson=SPAM, paper=size, versions=versions) == expected


def test_an_edition_is_the_one_that_build_writes(client):
    edition = {"large_print": True, "tier": "support"}
    expected = worksheets.render(SPAM, edition=worksheets.Edition(**edition)).files
    assert files(client, lesson=SPAM, edition=edition) == expected


def test_every_card_has_a_picture_and_a_preview(client):
    home = client.get("/").text
    for name in ["own", *(lesson.id for lesson in worksheets.list_lessons())]:
        assert f'href="/print?lesson={name}"' in home
        assert client.get("/thumbnail", params={"lesson": name}).content.startswith(b"\x89PNG")
    reply = post(client, "print", lesson="own", show="answer-key.pdf")
    assert TITLE in reply["pages"][0]["text"]
    assert "files" not in reply


def test_every_lesson_opens_in_the_editor_as_itself(client):
    for lesson in worksheets.list_lessons():
        text = client.get("/api/source", params={"lesson": lesson.id}).json()["text"]
        assert worksheets.load_text(text).title == lesson.title


def test_the_explorer_shows_each_lesson_that_it_lists(client):
    listed = re.findall(r'<option value="([^"]+)"', client.get("/explore").text)
    assert {"own", SPAM} < set(listed)
    assert len(listed) == len(set(listed))
    for name in set(listed) & {lesson.id for lesson in worksheets.list_lessons()}:
        solved = worksheets.solve(name)
        scene = client.get("/api/scene", params={"data": name}).json()
        assert [each["at"] for each in scene["points"]] == [e["at"] for e in solved["examples"]]
        point = (solved["new_points"] or solved["test_set"])[0]
        (vote,) = (each for each in point["votes"] if each["k"] == scene["settings"]["k"])
        assert scene["labels"][scene["answer"]["label"]]["name"] == vote["answer"]


def test_a_late_joiner_changes_nobody_elses_sheet(client):
    first, *others = names(5)
    before = codes(client, "Period 1", others)
    after = codes(client, "period  1", [first, *others])
    assert after.pop(first) not in before.values()
    assert after == before


def test_a_class_is_kept_only_once_printed_and_can_be_forgotten(app, client):
    def traces():
        found = (path for path in app.classes.rglob("*") if path.is_file())
        return [path for path in found if "Zoë Quill" in path.read_text(encoding="utf-8")]

    order = {"lesson": SPAM, "class_name": "../Art", "students": [{"name": "Zoë Quill"}]}
    post(client, "print", **order, show="worksheet.pdf")
    assert not traces()
    post(client, "print", **order)
    assert {path.name for path in traces()} == {"class.json", "students.json"}
    (record,) = (path for path in traces() if path.name == "class.json")
    assert json.loads(record.read_bytes())["lesson"] == SPAM
    assert "../Art" in [saved["name"] for saved in client.get("/api/classes").json()]
    post(client, "forget", name="../Art")
    assert not traces()
    assert "../Art" not in [saved["name"] for saved in client.get("/api/classes").json()]
    assert "Quill" not in app.log.read_text(encoding="utf-8")


def test_a_students_edition_goes_from_the_list_to_the_sheet(client, tmp_path):
    text = "Name,Large print\nAda Lin,yes\nBo Ray,\nTest Student,\n"
    read = read_list(client, text)
    assert [each["text"] for each in read["left_out"]] == ["Test Student"]
    (roster := tmp_path / "Mixed.csv").write_text(text, encoding="utf-8")
    expected = worksheets.render(SPAM, class_set=worksheets.ClassSet(roster=roster)).files
    made = files(client, lesson=SPAM, class_name="Mixed", students=read["students"])
    assert paper.pages(made["worksheet.pdf"]) == paper.pages(expected["worksheet.pdf"])


def test_a_faulty_class_list_is_refused_at_its_line(client):
    (problem,) = read_list(client, 'Ada Lin\n"Bo Ray\nCy Day\n', 422)["problems"]
    assert problem["line"] == 2


@pytest.mark.parametrize("drafts", [[], ["not: a spec", VARIANT]])
def test_a_code_alone_finds_its_key(client, tmp_path, drafts):
    lesson = worksheets.load_text(VARIANT) if drafts else worksheets.load(SPAM)
    pack = worksheets.render(lesson, class_set=worksheets.ClassSet(versions=2))
    code = json.loads(pack.files["class.json"])["versions"][1]["code"]
    reply = post(client, "key", code=code.lower().replace("-", " "), drafts=drafts)
    worksheets.reprint(lesson, code, tmp_path)
    assert b64decode(reply["files"]["answer-key.pdf"]) == (tmp_path / "answer-key.pdf").read_bytes()
    if drafts:
        assert "no lesson" in post(client, "key", 422, code=code)["problems"][0]["message"]


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ({"lesson": "nope"}, "there is no lesson"),
        ({"lesson": SPAM, "versions": 10**6}, "versions"),
        ({"lesson": SPAM, "paper": "a3"}, "paper"),
        ({"lesson": SPAM, "students": [{"name": "Ada"}]}, "no name"),
        ({"lesson": SPAM, "students": [{"name": " "}], "class_name": "x"}, "students.0.name"),
        ({"lesson": SPAM, "edition": {"language": "xx"}}, "no language"),
        ({"text": FRUIT.replace("[9, 6]", "[9, six]")}, "should be a number"),
    ],
)
def test_a_bad_order_gets_a_problem(client, order, said):
    assert said in post(client, "print", 422, **order)["problems"][0]["message"]


def test_a_port_in_use_and_a_repeated_id_are_problems(app, run, tmp_path):
    port = httpx.URL(app.link).port
    assert "already running" in run("serve", "--port", port, "--no-open", status=1).stderr
    (tmp_path / "same.yaml").write_text(FRUIT.replace("id: fruit", f"id: {SPAM}"), encoding="utf-8")
    assert "id of its own" in run("serve", "same.yaml", "--port", port, status=1).stderr
