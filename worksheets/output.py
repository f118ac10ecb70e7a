"""Writing a build's files so that a failure leaves the earlier ones whole."""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from errno import EDQUOT, ENOSPC
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from worksheets.problems import Place, refusal

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_UNSAFE_IN_A_NAME = re.compile(r'[\s<>:"/\\|?*\x00-\x1f\ud800-\udfff]+')
_MOST_NAME_LENGTH = 60
_STAGING = ".worksheets-building-"


def safe_name(text: str) -> str:
    """A folder name that is valid on every system and cannot lead out of its parent."""
    name = _UNSAFE_IN_A_NAME.sub("-", text)[:_MOST_NAME_LENGTH].strip(".-")
    return f"_{name}" if not name or _RESERVED_ON_WINDOWS.match(name) else name


@contextmanager
def file_errors(path: Path, action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (ENOSPC, EDQUOT):
            hint = "Free some disk space, or give another --out."
        else:
            hint = "Close the files if they are open, or give --out a folder that you may write in."
        raise refusal(Place(str(path)), f"cannot {action}: {error.strerror}", hint) from None


def read_if_present(path: Path) -> tuple[Path, bytes] | None:
    with file_errors(path, "read this file"):
        return (path, path.read_bytes()) if path.is_file() else None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make other builds into `folder` wait. Hold it from reading a class record to writing it.

    It can be nested. The lock is kept with the temporary files, so `folder` need not exist.
    """
    from filelock import FileLock

    with ExitStack() as stack:
        with file_errors(folder, "reserve this folder for the build"):
            key = sha256(os.fsencode(os.path.realpath(folder).casefold())).hexdigest()[:16]
            lock = Path(gettempdir(), f"worksheets-{key}.lock")
            stack.enter_context(FileLock(lock, mode=0o666, is_singleton=True))
        yield


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Put `files` into `folder`, all or none. No other file there is touched."""
    with locked(folder), file_errors(folder, "write the files here"), _made(folder):
        for name in (name for name in files if (folder / name).is_dir()):
            raise refusal(Place(str(folder / name)), "this is a folder", "Rename or move it.")
        for left_by_a_killed_build in folder.glob(f"{_STAGING}*"):
            shutil.rmtree(left_by_a_killed_build, ignore_errors=True)
        with TemporaryDirectory(dir=folder, prefix=_STAGING, ignore_cleanup_errors=True) as made:
            _swap(folder, Path(made), files)


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """Create the folder, and take back what was created if the build then fails."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for each in missing:
            with suppress(OSError):
                each.rmdir()
        raise


def _swap(folder: Path, staging: Path, files: Mapping[str, bytes]) -> None:
    """Move files in an order that is safe to stop at any point, even by killing the process.

    The old documents all leave before a new one arrives, so a worksheet is never beside another
    build's key. A record (JSON) cannot be built again, so it never leaves: it is replaced in one
    step, before the sheets that it records arrive.
    """
    for name, data in files.items():
        (staging / name).write_bytes(data)
    records = [name for name in files if name.endswith(".json")]
    documents = [name for name in files if name not in records]
    old = {name: staging / f"old-{name}" for name in files if (folder / name).exists()}
    for name in old.keys() & records:
        shutil.copyfile(folder / name, old[name])
    moves = [(folder / name, old[name]) for name in documents if name in old]
    moves += [(staging / name, folder / name) for name in (*records, *documents)]
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            with file_errors(folder / source.name, "replace this file"):
                source.replace(target)
    except BaseException:
        for source, target in reversed(begun):
            if source.exists():
                continue  # this move never happened
            if target.name in records and target.name in old:
                old[target.name].replace(target)
            else:
                target.replace(source)
        raise
