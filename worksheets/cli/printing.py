"""The commands that write documents."""

from pathlib import Path
from typing import Any

import click

import worksheets
from worksheets.cli import shared, startup
from worksheets.options import STANDARD, Edition, Paper


@click.command()
@click.argument("lesson", required=False)
@click.option("--out", metavar="DIR", help="Write the files here. Default: build/<id>/.")
@shared.paper_option
@shared.edition_options
@shared.class_options
@click.option("--by-section", is_flag=True, help="Build one pack for each section in the roster.")
@click.option("--watch", is_flag=True, help="Build again whenever the lesson is saved.")
@click.option("--all", "everything", is_flag=True, help="Build every bundled lesson, and an index.")
def build(
    lesson: str | None,
    out: str | None,
    paper: Paper,
    edition: Edition,
    by_section: bool,
    watch: bool,
    everything: bool,
    **class_options: Any,
) -> None:
    """Write a lesson's worksheet, run-of-show and answer key.

    With --roster or --versions it is a class set: the sheets have different numbers, and the key
    opens with one grid to mark them all from.
    """
    class_set = shared.class_set_from(class_options)
    if by_section and not (class_set and class_set.roster):
        raise click.UsageError("--by-section needs --roster.")
    if everything:
        if lesson or class_set or watch or edition != STANDARD:
            raise click.UsageError("--all goes only with --out and --paper.")
        _build_all(Path(out or "build"), paper)
        return
    if not lesson:
        raise click.UsageError("Name a LESSON, or give --all. `worksheets list` shows the lessons.")

    def build_once() -> list[Path]:
        with startup.reading_ahead(class_set) as wanted, shared.progress_bar() as progress:
            loaded = worksheets.load(lesson)
            options: dict[str, Any] = {"paper": paper, "edition": edition, "class_set": wanted()}
            if by_section:
                builds = worksheets.build_sections(loaded, out=out, **options)
            else:
                builds = [worksheets.build(loaded, out, progress=progress, **options)]
        for built in builds:
            shared.report(built)
        return [file for built in builds for file in built.files]

    if watch:
        from worksheets.cli import watching

        watching.watch(lesson, class_set and class_set.roster, build_once)
    else:
        build_once()


def _build_all(folder: Path, paper: Paper) -> None:
    from worksheets.site import build_site

    with shared.progress_bar() as progress:
        index = build_site(folder, paper, progress)
    click.echo(f"Wrote every lesson in {folder.absolute()}")
    click.echo(f"Open {index.absolute()}")
    click.echo("The folder holds the answer keys, so share it with staff only.")


@click.command()
@click.argument("lesson")
@click.argument("code", nargs=-1, required=True)
@click.option(
    "--out", metavar="DIR", help="Write the files here. Default: build/<id>/reprint-<code>/."
)
@shared.paper_option
@shared.edition_options
def reprint(
    lesson: str, code: tuple[str, ...], out: str | None, paper: Paper, edition: Edition
) -> None:
    """Make one sheet and its full key from the CODE printed on it."""
    shared.report(worksheets.reprint(lesson, "".join(code), out, paper=paper, edition=edition))


COMMANDS = (build, reprint)
