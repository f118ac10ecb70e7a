"""Options and reports that several commands use."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from time import monotonic
from typing import Any

import click

import worksheets
from worksheets.options import MOST_VERSIONS, ClassSet, Edition, Progress

_FELT_WAIT = 0.7  # seconds
_PURPOSES = {
    "worksheet.pdf": "for the students",
    "run-of-show.pdf": "for you: the plan and the script. Read this first",
    "answer-key.pdf": "for you: keep it on your desk",
    "marking.csv": "the marking grid, for a spreadsheet",
    "class.json": "who has which sheet. Keep it",
    "starter.ipynb": "for the students' computers",
    "worked.py": "for you: the full solution",
    "split.csv": "the data, with its test set and folds",
}
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def options(*each: Decorator) -> Decorator:
    def apply(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(each):
            command = option(command)
        return command

    return apply


paper_option = click.option(
    "--paper",
    type=click.Choice(["letter", "a4"], case_sensitive=False),
    default="letter",
    show_default=True,
    help="The paper size, for every document.",
)
class_options = options(
    click.option("--roster", metavar="FILE", help="A class list: a named sheet for each student."),
    click.option(
        "--versions",
        type=click.IntRange(1, MOST_VERSIONS),
        metavar="N",
        help="Make N versions; with --roster, deal them in turn.",
    ),
    click.option(
        "--class", "name", metavar="NAME", help="The class. Default: the roster's file name."
    ),
    click.option("--seed", metavar="TEXT", help="Draw the numbers from this, not the class name."),
    click.option(
        "--full-keys/--no-full-keys",
        default=None,
        help="Add each version's working to the key. Default: for four versions or fewer.",
    ),
    click.option("--name-column", metavar="HEADER", help="The roster's column of names."),
)


def _language(typed: Any) -> Any:
    if typed in (None, "en"):  # spares most builds the loading of every language's name
        return typed
    from worksheets.classes.editions import language_code

    return language_code(typed)


def edition_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the command one argument, `edition`, from four options."""

    @click.option("--large-print", is_flag=True, help="Reflow the worksheet at 18 pt.")
    @click.option(
        "--tier",
        type=click.Choice(["support", "challenge"], case_sensitive=False),
        help="Print only the support rows and questions, or add the challenge.",
    )
    @click.option("--lang", metavar="CODE", default="en", help="The language, such as es or fr.")
    @click.option("--teacher-lang", metavar="CODE", help="Another for the teacher's pages.")
    @wraps(command)
    def with_edition(
        large_print: bool, tier: Any, lang: str, teacher_lang: str | None, **rest: Any
    ) -> Any:
        return command(
            edition=Edition(large_print, tier, _language(lang), _language(teacher_lang)), **rest
        )

    return with_edition


def class_set_from(given: dict[str, Any]) -> ClassSet | None:
    wanted = ClassSet(**given)
    if wanted.name_column and not wanted.roster:
        raise click.UsageError("--name-column needs --roster.")
    if wanted.roster is None and wanted.versions is None:
        if wanted != ClassSet():
            raise click.UsageError("--class, --seed and --full-keys need --roster or --versions.")
        return None
    return wanted


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on a terminal, from the moment that the wait can be felt."""
    start, bar, is_terminal = monotonic(), None, sys.stderr.isatty()
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and is_terminal and done < total and monotonic() - start > _FELT_WAIT:
                bar = stack.enter_context(
                    click.progressbar(length=total, label="Building", file=sys.stderr)
                )
            if bar is not None and (done - bar.pos > total / 100 or done == total):
                bar.update(done - bar.pos)

        yield advance


def report(built: "worksheets.Build") -> None:
    for note in built.notes:
        click.echo(note)
    click.echo(f"Wrote these files in {built.folder.absolute()}")
    for file in built.files:
        purpose = next((said for end, said in _PURPOSES.items() if file.name.endswith(end)), "")
        click.echo(f"  {file.name:<16} {purpose}".rstrip())
    click.echo(f"Copies: {built.copies}")
