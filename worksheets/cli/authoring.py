"""The commands for authors who work in their own editor."""

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--from", "lesson", metavar="LESSON", help="Start from a copy of this lesson.")
@click.option(
    "--data",
    "table",
    type=click.Path(path_type=Path),
    metavar="TABLE",
    help="Take the numbers from this CSV or workbook.",
)
@click.option("--project", is_flag=True, help="With --data: a computer project, not a worksheet.")
def new(file: Path, lesson: str | None, table: Path | None, project: bool) -> None:
    """Write a commented starter spec that builds as it is."""
    if lesson and table:
        raise click.UsageError("Give --from or --data, not both.")
    if project and not table:
        raise click.UsageError("--project needs --data.")
    from worksheets.starter import new_spec

    for note in new_spec(file, lesson, table, project):
        click.echo(note)
    name = f'"{file}"' if " " in str(file) else file
    click.echo(f"Wrote {file}. To rebuild it each time you save:")
    click.echo(f"  worksheets build {name} --watch")


@click.command()
def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    from worksheets.schema import schema_text

    click.echo(schema_text(), nl=False)


COMMANDS = (new, schema)
