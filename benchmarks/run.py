"""Every timing, in one run, as Markdown tables. See docs/speed.md."""

import compileall
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

import click
import inputs
from timing import WORKSHEETS, race

import knn_core
import worksheets

LESSON = "SP-CS-016"
IMPORTS = (sys.executable, "-c", "import numpy, yaml, click, reportlab.pdfgen.canvas")


def class_sets(folder, runs, peers, fonts):
    names = ("typst", "pdflatex") if peers else ()
    yield ("Sheets", "Built with", "Seconds", "Peak MB", *(f"{name} takes" for name in names))
    for count in (1, 30, 300, 3000):
        ways = {
            "`--versions`": ("--versions", count),
            "`--roster`": ("--roster", inputs.class_list(folder, count)),
        }
        if count >= 300:
            ways["`--roster`, mixed"] = ("--roster", inputs.mixed_list(folder, count))
        commands = {way: (*WORKSHEETS, "build", LESSON, *ways[way]) for way in ways}
        for name in names:
            commands[name] = (sys.executable, peers / f"with_{name}.py", count, "peer.pdf", fonts)
        costs = race(commands, folder, runs)
        for way in ways:
            seconds, megabytes = costs[way]
            ratios = (f"{costs[name].seconds / seconds:.2f}×" for name in names)
            yield (f"{count:,}", way, f"{seconds:.2f}", f"{megabytes:.0f}", *ratios)


def commands(folder, runs, *_):
    yield ("Command", "Seconds", "Times the bare imports")
    small, large = (inputs.spec(folder, count).name for count in (50, 500))
    record = worksheets.render(LESSON, class_set=worksheets.ClassSet(versions=300)).files
    code = json.loads(record["class.json"])["versions"][-1]["code"]
    typed = [
        *("--help", "list", "schema", f"solve {LESSON}", f"check {LESSON}", f"build {LESSON}"),
        *(f"build {LESSON} --large-print --lang es", f"reprint {LESSON} {code}"),
        *(f"build {small}", f"build {large}", "build iris-wine", "build --all"),
    ]
    timed = race(
        {"": IMPORTS} | {each: (*WORKSHEETS, *each.split()) for each in typed}, folder, runs
    )
    timed["new mine.yaml"] = race({"": (*WORKSHEETS, "new", "mine.yaml")}, folder, 1)[""]
    base = timed.pop("").seconds
    for name, cost in timed.items():
        name = name.replace(code, "CODE")
        yield (f"`{name}`", f"{cost.seconds:.2f}", f"{cost.seconds / base:.1f}")


def lessons(folder, runs, *_):
    yield ("Lesson", f"One sheet, times {LESSON}'s", "300 versions, the same")
    ids = [lesson.id for lesson in worksheets.list_lessons(kind="paper")]
    one, many = (
        race({name: (*WORKSHEETS, "build", name, *more) for name in ids}, folder, runs)
        for more in ((), ("--versions", 300))
    )
    for name in ids[1:]:
        yield (name, *(f"{each[name].seconds / each[LESSON].seconds:.2f}" for each in (one, many)))


def api(folder, runs, *_):
    yield ("Python call, once imported", "Milliseconds")
    lesson = worksheets.load(LESSON)
    calls = {
        "`load`": lambda: worksheets.load(LESSON),
        "`solve`": lambda: worksheets.solve(lesson),
        "`render`": lambda: worksheets.render(lesson),
    }
    for count in (30, 300):
        wanted = worksheets.ClassSet(roster=inputs.class_list(folder, count))
        calls[f"`render`, {count} students"] = lambda w=wanted: worksheets.render(
            lesson, class_set=w
        )
    for name, call in calls.items():
        seconds = repeat(call, "import gc; gc.enable()", number=1, repeat=runs)
        yield (name, f"{1000 * min(seconds):.1f}")


def cross_validation(*_):
    import validation

    return (validation.HEAD, *validation.measure(1000), *validation.measure())


def browser(*_):
    import web

    return (web.HEAD, *web.measure())


SECTIONS = {f.__name__: f for f in (class_sets, commands, lessons, api, cross_validation, browser)}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--runs", default=5, show_default=True)
@click.option(
    "--peers",
    type=click.Path(exists=True, resolve_path=True, path_type=Path),
    help="A folder with with_typst.py and with_pdflatex.py, which take N OUT.pdf FONTS.",
)
@click.option("--fonts", help="The folder of fonts that the peers use.")
def main(sections, runs, peers, fonts):
    """Time SECTIONS, or everything."""
    for package in (worksheets, knn_core):  # as an installed copy would be
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    for name in sections or SECTIONS:
        with TemporaryDirectory() as folder:
            head, *rows = SECTIONS[name](Path(folder), runs, peers, fonts)
        for row in (head, ["---"] * len(head), *rows):
            click.echo(f"| {' | '.join(row)} |")
        click.echo()


if __name__ == "__main__":
    main()
