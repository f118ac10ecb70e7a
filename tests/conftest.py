from functools import cache

import pytest
from click.testing import CliRunner
from specs import SPAM, WORLD_NAMES, class_list

import worksheets
from worksheets.cli import commands


@pytest.fixture(scope="session")
def printed():
    """A bundled lesson's files by name. Each build is made once for all the tests."""

    @cache
    def render(lesson, paper, versions):
        class_set = worksheets.ClassSet(versions=versions) if versions else None
        return worksheets.render(lesson, paper=paper, class_set=class_set).files

    return lambda lesson=SPAM, paper="letter", versions=None: render(lesson, paper, versions)


@pytest.fixture(scope="session")
def world_class(tmp_path_factory):
    """The pack for a class with a name in every script, one that no font has, and a long one."""
    roster = class_list(tmp_path_factory.mktemp("world"), WORLD_NAMES)
    return worksheets.render(SPAM, class_set=worksheets.ClassSet(roster=roster))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command line in an empty folder, and checks its exit status."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, status=0):
        result = CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke
