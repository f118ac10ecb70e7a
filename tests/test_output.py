"""Whatever stops a build, no worksheet is left beside another's key and no record is lost."""

import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from specs import FRUIT, SPAM, class_list

import worksheets
from worksheets import ClassSet, InputError
from worksheets.output import locked, replace_files, safe_name

NAMES = ("worksheet.pdf", "answer-key.pdf", "marking.csv", "class.json")
OLD = {**dict.fromkeys(NAMES, b"old"), "notes.txt": b"mine"}
NEW = {"class-earlier.json": b"old", **dict.fromkeys(NAMES, b"new")}
MOVES = 3 + 5


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def folder(tmp_path):
    replace_files(tmp_path / "out", OLD)
    return tmp_path / "out"


def interfere(monkeypatch, method, call, action, after=False):
    """Run `action` just before or after one call of a method of `Path`."""
    real, calls = getattr(Path, method), iter(range(1000))

    def replacement(*arguments):
        now = next(calls) == call
        if now and not after:
            action()
        result = real(*arguments)
        if now and after:
            action()
        return result

    monkeypatch.setattr(Path, method, replacement)


def raising(error):
    def action():
        raise error

    return action


def failure(number):
    return raising(OSError(number, os.strerror(number)))


def test_a_build_replaces_its_own_files_and_no_others(folder):
    replace_files(folder, NEW)
    assert contents(folder) == OLD | NEW


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("move", range(MOVES))
def test_ctrl_c_restores_the_earlier_files(folder, monkeypatch, move, after):
    interfere(monkeypatch, "replace", move, raising(KeyboardInterrupt), after)
    with pytest.raises(KeyboardInterrupt):
        replace_files(folder, NEW)
    assert contents(folder) == OLD


@pytest.mark.parametrize("move", range(MOVES))
def test_a_kill_mixes_no_builds_and_loses_no_record(folder, tmp_path, monkeypatch, move):
    killed = tmp_path / "killed"  # what is on the disk at that moment
    interfere(monkeypatch, "replace", move, lambda: shutil.copytree(folder, killed), after=True)
    replace_files(folder, NEW)
    left = contents(killed)
    assert len({left[name] for name in NAMES if name in left}) == 1
    assert left["class.json"] == b"old" or left["class-earlier.json"] == b"old"
    replace_files(killed, NEW)
    assert contents(killed) == OLD | NEW


def test_a_file_locked_by_a_viewer_is_named(folder, monkeypatch):
    interfere(monkeypatch, "replace", 1, failure(errno.EACCES))
    with pytest.raises(InputError, match=r"(?s)answer-key\.pdf: cannot.*Close"):
        replace_files(folder, NEW)
    assert contents(folder) == OLD


def test_a_full_disk_changes_nothing_and_leaves_no_new_folder(folder, monkeypatch):
    for target in (folder, folder / "a" / "b"):
        interfere(monkeypatch, "write_bytes", 2, failure(errno.ENOSPC), after=True)
        with pytest.raises(InputError, match="disk space"):
            replace_files(target, NEW)
        assert contents(folder) == OLD


def test_a_read_only_folder_gets_a_plain_message(run, monkeypatch):
    # File modes would not do: they stop neither an administrator nor Windows.
    def refuse(*arguments):
        failure(errno.EROFS)()

    monkeypatch.setattr(os, "mkdir", refuse)
    assert "may write in" in run("build", SPAM, status=1).stderr


def test_something_in_the_way_is_left_alone(folder):
    with pytest.raises(InputError, match="cannot write"):
        replace_files(folder / "notes.txt", NEW)
    (folder / "class-earlier.json").mkdir()
    with pytest.raises(InputError, match="this is a folder"):
        replace_files(folder, NEW)
    assert contents(folder) == OLD | {"class-earlier.json": False}


def test_a_refused_lesson_leaves_the_earlier_build(folder):
    with pytest.raises(InputError, match="overflowed"):
        worksheets.build(worksheets.load_text(FRUIT + "pages: 1"), folder / "new")
    assert contents(folder) == OLD


def test_a_second_writer_waits_whatever_it_calls_the_folder(folder):
    with ThreadPoolExecutor() as pool:
        with locked(folder):
            second = pool.submit(replace_files, folder / ".." / folder.name, NEW)
            with pytest.raises(TimeoutError):
                second.result(0.2)
            assert contents(folder) == OLD
        second.result()
    assert contents(folder) == OLD | NEW


def test_two_builds_at_once_both_reach_the_record(tmp_path):
    def build(name, progress):
        roster = class_list(tmp_path, ["Rosa", name], f"{name}.txt")
        wanted = ClassSet(roster=roster, name="p3", full_keys=False)
        worksheets.build(SPAM, tmp_path / "out", class_set=wanted, progress=progress)

    first_has_read, second_has_read = Event(), Event()

    def pause(*_):
        if not first_has_read.is_set():
            first_has_read.set()
            second_has_read.wait(0.5)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(build, "Theo", pause)
        first_has_read.wait(30)
        build("Mia", lambda *_: (second_has_read.set(), first.result()))
    record = json.loads((tmp_path / "out" / "class.json").read_bytes())
    holders = record["students"] + record["former"]
    assert [holder["name"] for holder in holders] == ["Rosa", "Mia", "Theo"]
    assert len({holder["code"] for holder in holders}) == 3


def test_a_class_folder_takes_no_other_worksheet(folder):
    with pytest.raises(InputError, match="class set"):
        worksheets.build(SPAM, folder)
    assert contents(folder) == OLD


@pytest.mark.parametrize(
    "name",
    ["..", "../../x", "/etc", "C:\\x", "a\0b", "NUL", "com1.txt", " . ", "王" * 300],
    ids=len,
)
def test_a_name_is_one_safe_step(tmp_path, name):
    (tmp_path / safe_name(name)).mkdir()
    (made,) = tmp_path.iterdir()
    assert not set(made.name) & set('<>:"/\\|?*')
    assert made.name.partition(".")[0].lower() not in ("", "nul", "com1")


def test_ids_classes_and_sections_cannot_steer_a_file_away(run, tmp_path):
    (tmp_path / "a.yaml").write_text(FRUIT.replace("id: fruit", "id: ../x"), encoding="utf-8")
    class_list(tmp_path, ["Name,Section", "Rosa,../../z"])
    run("build", "a.yaml", "--roster", "period3.csv", "--class", "../y", "--by-section")
    assert list(tmp_path.rglob("class.json")) == [tmp_path / "build/x/y/z/class.json"]
