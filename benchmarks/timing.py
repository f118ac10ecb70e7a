"""Timing whole processes side by side. It needs Linux or macOS, for their memory figures."""

import os
import subprocess
import sys
from shutil import rmtree
from time import perf_counter
from typing import NamedTuple

WORKSHEETS = (sys.executable, "-m", "worksheets")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def _once(command, folder):
    rmtree(folder / "build", ignore_errors=True)
    start = perf_counter()
    with subprocess.Popen(list(map(str, command)), cwd=folder, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return Cost(
        perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def race(commands, folder, runs):
    """Each named command's quickest run. They take turns, so that noise falls on all alike."""
    rounds = [{name: _once(c, folder) for name, c in commands.items()} for _ in range(runs)]
    return {name: min(each[name] for each in rounds) for name in commands}
