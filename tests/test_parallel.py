"""A second core changes nothing but the time."""

import os
import subprocess
import sys

import pytest
from specs import SPAM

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


def test_the_command_line_writes_what_one_process_renders(tmp_path):
    command = [sys.executable, "-m", "worksheets", "build", SPAM, "--versions", "25", "--out"]
    subprocess.run([*command, tmp_path], check=True, capture_output=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("worksheets.parallel._may_fork", lambda: False)
        files = worksheets.render(SPAM, class_set=worksheets.ClassSet(25)).files
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files


def test_work_runs_in_a_copy_where_it_can_and_is_redone_if_that_fails():
    can = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1
    done = subprocess.run([sys.executable, "-c", TRIAL], capture_output=True, text=True, check=True)
    assert done.stdout.split() == [str(can), "redone"]
