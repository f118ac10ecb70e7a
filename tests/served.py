"""Running `worksheets serve` on free loopback ports, for tests and the benchmark."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
COMMAND = (sys.executable, "-u", "-m", "worksheets")
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
SHARED = ("--share", "--address", "127.0.0.1")


class Served(NamedTuple):
    link: str
    class_link: str | None
    classes: Path
    log: Path  # all that it wrote to standard error
    process: subprocess.Popen


@contextmanager
def served(folder, *arguments):
    """The app, started in `folder` and keeping its classes there."""
    classes, log = folder / "classes", folder / "log.txt"
    command = [*COMMAND, "serve", "--port", "0", "--no-open", "--classes", classes, *arguments]
    with (
        log.open("w", encoding="utf-8") as errors,
        subprocess.Popen(
            command,
            cwd=folder,
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
        ) as process,
    ):
        try:
            links = []
            for line in process.stdout:
                links += re.findall(r"http://\S+", line)
                if "Ctrl+C" in line:
                    break
            assert links, log.read_text(encoding="utf-8")
            yield Served(links[0], links[1] if links[1:] else None, classes, log, process)
        finally:
            process.terminate()
