"""Writing a build's files so that a failure leaves the earlier ones whole."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from worksheets.problems import Place, refusal

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_MOST_NAME_LENGTH = 60


def safe_name(text: str) -> str:
    """A folder name that is valid on every system and cannot lead out of its parent."""
    name = re.sub(r'[\s<>:"/\\|?*\x00-\x1f\ud800-\udfff]+', "-", text)[:_MOST_NAME_LENGTH].strip(
        ".-"
    )
    return f"_{name}" if not name or _RESERVED_ON_WINDOWS.match(name) else name


@contextmanager
def file_errors(path: Path, action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "Close the files if they are open, free some disk space, or give another --out."
        raise refusal(Place(str(path)), f"cannot {action}: {error.strerror}", hint) from None


def read_if_present(path: Path) -> tuple[Path, bytes] | None:
    with file_errors(path, "read this file"):
        return (path, path.read_bytes()) if path.is_file() else None


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Put `files` into `folder`, all or none. No other file there is touched.

    The old files all leave before a new one arrives, so even a killed process cannot leave a
    worksheet beside another build's key.
    """
    with file_errors(folder, "write the files here"):
        folder.mkdir(parents=True, exist_ok=True)
        for name in (name for name in files if (folder / name).is_dir()):
            raise refusal(Place(str(folder / name)), "this is a folder", "Rename or move it.")
        with TemporaryDirectory(
            dir=folder, prefix=".building-", ignore_cleanup_errors=True
        ) as made:
            staging = Path(made)
            for name, data in files.items():
                (staging / name).write_bytes(data)
            moves = [(folder / n, staging / f"old-{n}") for n in files if (folder / n).exists()]
            moves += [(staging / name, folder / name) for name in files]
            _move_all(moves)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise
