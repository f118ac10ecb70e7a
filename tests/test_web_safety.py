"""Who may reach what, and how much they may ask for."""

import logging
import time
from types import SimpleNamespace

import anyio
import httpx
import pytest
from served import SHARED, served
from specs import FRUIT, SPAM
from starlette.routing import Route

from worksheets import InputError
from worksheets.web import replies, server
from worksheets.web.classes import Classes
from worksheets.web.exploring import Sharing
from worksheets.web.guard import Guard
from worksheets.web.library import Library
from worksheets.web.teacher import MOST_BYTES, Teacher
from worksheets.web.worker import Worker


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with served(tmp_path_factory.mktemp("app"), *SHARED) as running:
        yield running


@pytest.fixture
def teacher(app):
    with httpx.Client(base_url=app.link, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def student(app):
    with httpx.Client(base_url=app.class_link, trust_env=False, follow_redirects=True) as client:
        yield client


def test_without_share_there_is_one_socket_and_it_is_on_loopback(tmp_path, monkeypatch):
    made, listen = [], server._listen
    monkeypatch.setattr(server, "_listen", lambda *at: made.append(listen(*at)) or made[-1])
    assert server.App(0, classes=tmp_path).class_link is None
    (listener,) = made
    with listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_the_class_address_comes_from_the_interfaces(monkeypatch):
    def having(*ips):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
        monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: [adapter])
        return list(map(str, server.network_addresses()))

    found = having("127.0.0.1", ("::1", 0, 0), "172.17.0.1", "169.254.3.4", "192.168.1.9")
    assert found == ["192.168.1.9", "172.17.0.1"]
    with pytest.raises(InputError, match="not on a network"):
        having("127.0.0.1")


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "school.example"},
        {"host": "127.0.0.1:1"},
        {"origin": "http://school.example"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"},
    ],
)
def test_foreign_requests_are_refused(teacher, student, headers):
    for client, path in ((teacher, "/api/classes"), (student, "/api/scene")):
        assert client.get(path).status_code == 200
        assert client.get(path, headers=headers).status_code == 403
    assert teacher.post("/api/forget", json={"name": "x"}, headers=headers).status_code == 403


def test_the_students_page_is_foreign_to_the_teachers_app(app, teacher):
    assert teacher.get("/api/classes", headers={"origin": app.class_link}).status_code == 403
    assert teacher.get("/api/classes", headers={"origin": app.link}).status_code == 200


def test_students_reach_only_the_explorer(app, student, tmp_path):
    routes = Teacher(Library(()), Classes(tmp_path), Sharing("")).app().routes
    paths = {route.path.format(name="write.js") for route in routes}
    reached = {
        path
        for path in paths
        for method in ("GET", "POST")
        if student.request(method, path).status_code not in (404, 405)
    }
    assert reached == {"/", "/explore", "/api/scene", "/api/answer", "/api/regions"}
    as_teacher = {"host": app.link.removeprefix("http://")}
    assert student.get("/api/classes", headers=as_teacher).status_code == 403


def test_a_lessons_data_is_shared_only_while_the_teacher_says_so(teacher, student):
    view = {"data": SPAM, "k": "2"}

    def seen(**choice):
        teacher.post("/api/share", params=view, json=choice).raise_for_status()
        page = student.get("/")
        asked = [student.get(f"/api/{p}", params=view) for p in ("scene", "answer", "regions")]
        return {dict(page.url.params) == view, SPAM in page.text, *(r.is_success for r in asked)}

    assert seen() == {False}
    assert seen(lesson_data=True) == {True}
    assert seen() == {True}
    assert seen(lesson_data=False) == {False}


def test_a_spec_sent_as_text_reads_no_local_file(app, teacher):
    (spec := app.classes.parent / "private.yaml").write_text(FRUIT, encoding="utf-8")
    for name in (spec.name, spec.as_posix()):
        text = f"format: 1\nid: x\nextends: {name}\n"
        (problem,) = teacher.post("/api/print", json={"text": text}).json()["problems"]
        assert "outside" in problem["message"]
        assert teacher.post("/api/print", json={"lesson": name}).status_code == 422
        assert teacher.get("/api/source", params={"lesson": name}).status_code == 422
    (table := spec.with_suffix(".csv")).write_text("a,b\n1,x\n2,y\n", encoding="utf-8")
    for kind in ("", "kind: project\n"):
        text = f"format: 1\nid: x\ntitle: x\n{kind}"
        text += f"data: {{file: {table.name}, label: b, features: a}}"
        (problem,) = teacher.post("/api/print", json={"text": text}).json()["problems"]
        assert "outside" in problem["message"]
    assert teacher.get("/static/..%2Fpages%2Fbase.html").status_code == 404


def test_a_large_request_is_refused(teacher):
    assert teacher.post("/api/print", content=b" " * (MOST_BYTES + 1)).status_code == 413


def test_long_work_is_stopped_and_the_next_job_runs():
    async def main():
        worker = Worker()
        with pytest.raises(InputError, match="stopped after"):
            await worker.run(0.5, time.sleep, 600)
        return await worker.run(60, len, "four")

    assert anyio.run(main) == 4


@pytest.mark.parametrize("in_worker", [False, True])
def test_a_fault_is_logged_without_its_words(caplog, in_worker):
    name = "Ada Lovelace"

    async def fail(_):
        return await Worker().run(60, int, name) if in_worker else int(name)

    async def main():
        app = Guard(replies.application([Route("/", fail)], 0, True), ["localhost"], 80)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            return await client.get("http://localhost/")

    with caplog.at_level(logging.ERROR):
        assert anyio.run(main).status_code == 500
    assert "ValueError" in caplog.text
    assert name not in caplog.text
