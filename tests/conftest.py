import bundled
import pytest
from click.testing import CliRunner
from specs import SPAM, WORLD_NAMES, class_list

import worksheets
from worksheets.cli import commands


@pytest.fixture(scope="session")
def printed():
    """A bundled lesson's files by name. Each build is made once for all the tests."""

    def files(lesson=SPAM, paper="letter", versions=None):
        return bundled.files(lesson, paper, versions, worksheets.Edition())

    return files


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


def pytest_addoption(parser):
    help_text = "Fail a test that would be skipped, as for a missing browser or veraPDF."
    parser.addoption("--no-skips", action="store_true", help=help_text)


def _failing_skips(node, report):
    if report.skipped and not hasattr(report, "wasxfail") and node.config.getoption("no_skips"):
        report.outcome, report.longrepr = "failed", report.longrepr[-1]
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _failing_skips(item, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _failing_skips(collector, (yield))
