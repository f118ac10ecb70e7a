"""The commands that write documents."""

from typing import Any

import click

import worksheets
from worksheets.cli import shared
from worksheets.options import Edition, Paper


@click.command()
@click.argument("lesson")
@click.option("--out", metavar="DIR", help="Write the files here. Default: build/<id>/.")
@shared.paper_option
@shared.edition_options
@shared.class_options
@click.option("--by-section", is_flag=True, help="Build one pack for each section in the roster.")
def build(
    lesson: str,
    out: str | None,
    paper: Paper,
    edition: Edition,
    by_section: bool,
    **class_options: Any,
) -> None:
    """Write a lesson's worksheet, run-of-show and answer key.

    With --roster or --versions it is a class set: the sheets have different numbers, and the key
    opens with one grid to mark them all from.
    """
    class_set = shared.class_set_from(class_options)
    if by_section and not (class_set and class_set.roster):
        raise click.UsageError("--by-section needs --roster.")
    with shared.progress_bar() as progress:
        if by_section and class_set:
            builds = worksheets.build_sections(lesson, class_set, out, paper=paper, edition=edition)
        else:
            builds = [
                worksheets.build(
                    lesson,
                    out,
                    paper=paper,
                    edition=edition,
                    class_set=class_set,
                    progress=progress,
                )
            ]
    for built in builds:
        shared.report(built)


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
