"""A second core changes nothing but the time."""

import os
import subprocess
import sys

import pytest
from specs import SHAPED_NAMES, SPAM, class_list, names

import worksheets

TRIAL = """
import os
from worksheets.parallel import meanwhile

def fail_in_the_copy():
    if os.getpid() != here:
        raise MemoryError
    return "redone"

here = os.getpid()
with meanwhile(os.getpid, True) as first, meanwhile(fail_in_the_copy, True) as second:
    print(first() != here, second())
"""


def command(*options):
    line = [sys.executable, "-m", "worksheets", "build", *options]
    return subprocess.run(line, capture_output=True, encoding="utf-8", errors="replace")


@pytest.mark.parametrize("named", [False, True])
def test_the_command_line_writes_what_one_process_renders(tmp_path, monkeypatch, named):
    roster, out = class_list(tmp_path, [*SHAPED_NAMES, *names(25)]), tmp_path / "out"
    option = ("--roster", roster) if named else ("--versions", "25")
    assert not command(SPAM, *option, "--out", out).stderr
    monkeypatch.setattr("worksheets.parallel._may_fork", lambda: False)
    wanted = worksheets.ClassSet(roster=roster) if named else worksheets.ClassSet(25)
    files = worksheets.render(SPAM, class_set=wanted).files
    assert {path.name: path.read_bytes() for path in out.iterdir()} == files


def test_a_fault_in_a_list_that_is_read_ahead_is_told_once(tmp_path):
    roster = class_list(tmp_path, ["Name,Tier", "Rosa Vega,gold"])
    done = command(SPAM, "--roster", roster, "--out", tmp_path / "out")
    assert (done.returncode, done.stderr.count("cannot be 'gold'")) == (1, 1)
    assert not (tmp_path / "out").exists()


def test_work_runs_in_a_copy_where_it_can_and_is_redone_if_that_fails():
    can = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1
    done = subprocess.run([sys.executable, "-c", TRIAL], capture_output=True, text=True, check=True)
    assert done.stdout.split() == [str(can), "redone"]
