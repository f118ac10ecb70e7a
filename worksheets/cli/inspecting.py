"""The commands that only read."""

import json
from collections.abc import Sequence
from typing import Any

import click

import worksheets
from worksheets.cli import shared
from worksheets.options import Edition, Paper

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _columns(rows: Sequence[Sequence[object]], indent: str = "") -> str:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, map(str, row), widths)) for row in rows)
    return "\n".join(indent + line.rstrip() for line in lines)


@click.command("list")
@_json_option
def list_command(as_json: bool) -> None:
    """Show the bundled lessons, in teaching order."""
    lessons = worksheets.list_lessons()
    if as_json:
        click.echo(json.dumps([lesson._asdict() for lesson in lessons], indent=2))
        return
    for name, title, order, ages, minutes, teaches in lessons:
        click.echo(f"{order}. {click.style(name, bold=True)}: {title} (ages {ages}, {minutes} min)")
        click.echo(f"   {teaches}")


@click.command()
@click.argument("lesson")
@_json_option
def solve(lesson: str, as_json: bool) -> None:
    """Show every distance, vote and tie, with no PDF."""
    if as_json:
        click.echo(json.dumps(worksheets.solve(lesson), indent=2))
        return
    for heading, table, votes in worksheets.working(lesson):
        click.secho(heading, bold=True)
        click.echo(_columns(table, "  "))
        for vote in votes:
            click.echo(click.wrap_text(vote, 96, "  ", "    "))
        click.echo()


@click.command()
@click.argument("lessons", metavar="LESSON...", nargs=-1, required=True)
@shared.paper_option
@shared.edition_options
@shared.class_options
def check(lessons: tuple[str, ...], paper: Paper, edition: Edition, **class_options: Any) -> None:
    """Report every problem that build would find, and write nothing."""
    class_set, problems = shared.class_set_from(class_options), []
    for lesson in lessons:
        found = worksheets.check(lesson, paper=paper, edition=edition, class_set=class_set)
        problems += found
        if not found:
            click.echo(f"{lesson}: no problems")
    if problems:
        raise worksheets.InputError(*problems)


COMMANDS = (list_command, solve, check)
