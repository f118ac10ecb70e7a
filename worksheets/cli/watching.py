"""Building again whenever a lesson's files are saved."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from time import strftime

import click
import watchfiles

import worksheets
from worksheets.spec.sources import find_source

_INPUTS = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


class _Watcher:
    def __init__(self, lesson: str, roster: object, build: Callable[[], Iterable[Path]]) -> None:
        self._lesson, self._build = lesson, build
        named = (find_source(lesson).name, roster)
        self.inputs = {Path(str(name)).resolve() for name in named if name}
        self._outputs: set[Path] = set()
        self._note_inputs()

    def _note_inputs(self) -> None:
        try:
            names = [source.name for source in worksheets.load(self._lesson).sources]
        except worksheets.InputError as error:
            names = [problem.place.file for problem in error.problems if problem.place.line]
        self.inputs.update(Path(name).resolve() for name in names)

    def folders(self) -> set[Path]:
        # Editors save by replacing a file, which only a watch on its folder survives.
        near = (path.parent / below for path in self.inputs for below in ("", "translations"))
        return set(filter(Path.is_dir, near))

    def matters(self, _: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        likely = path.suffix.casefold() in _INPUTS and not path.name.startswith((".", "~"))
        return (likely or path in self.inputs) and path not in self._outputs

    def rebuild(self) -> None:
        click.secho(f"{strftime('%H:%M:%S')} Building {self._lesson}", bold=True)
        self._note_inputs()
        try:
            self._outputs = {path.resolve() for path in self._build()}
        except worksheets.InputError as error:
            click.echo(str(error), err=True)


def watch(lesson: str, roster: object, build: Callable[[], Iterable[Path]]) -> None:
    """Call `build`, which returns the files it wrote, now and after every save until Ctrl+C."""
    watcher = _Watcher(lesson, roster, build)
    with suppress(KeyboardInterrupt):
        while True:  # once more whenever a build turns out to read from another folder
            folders, stale = watcher.folders(), True
            # The first build waits for a quiet tick, so that no save can slip in unwatched.
            for changes in watchfiles.watch(
                *folders,
                watch_filter=watcher.matters,
                recursive=False,
                rust_timeout=100,
                yield_on_timeout=True,
            ):
                if changes or stale:
                    watcher.rebuild()
                    if watcher.folders() - folders:
                        break
                    click.echo("Watching for changes. Press Ctrl+C to stop.\n")
                    stale = False
