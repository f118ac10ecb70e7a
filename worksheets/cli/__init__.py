"""The command line: a thin caller of the Python API. Commands import what they need when run."""

import io
import os
import sys
from typing import Any

import click

from worksheets.cli import authoring, inspecting, printing, serving, startup
from worksheets.problems import InputError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="worksheets", prog_name="worksheets")
def commands() -> None:
    """Print nearest-neighbor lessons: a worksheet, a run-of-show and an answer key.

    LESSON is the id of a bundled lesson or the path of a YAML file. To start:

    \b
      worksheets list
      worksheets build SP-CS-016
      worksheets build SP-CS-016 --roster period3.csv
      worksheets serve
    """


for _command in (*printing.COMMANDS, *inspecting.COMMANDS, *authoring.COMMANDS, serving.serve):
    commands.add_command(_command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may lack the letters of a name
    startup.tune_process()
    if sys.argv[1:2] not in (["build"], ["check"], ["reprint"]):
        commands(prog_name="worksheets")
    try:
        commands(prog_name="worksheets")
    except SystemExit as end:
        # Every file is closed and click has flushed, so freeing each object only adds a wait.
        os._exit(int(end.code or 0))
