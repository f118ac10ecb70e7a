"""Every bundled lesson's files and a page over them, for a shared drive or a staff site."""

from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from worksheets import api
from worksheets.catalog import list_lessons
from worksheets.options import Paper, Progress
from worksheets.output import replace_files, safe_name
from worksheets.packs import ANSWER_KEY, RUN_OF_SHOW, WORKSHEET
from worksheets.previews import page_pictures
from worksheets.project.words import NOTEBOOK
from worksheets.resources import TEMPLATES

WEB = TEMPLATES / "web"
PAGES = Environment(
    loader=FileSystemLoader([WEB / "pages", WEB / "static"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TITLES = {WORKSHEET: "Worksheet", RUN_OF_SHOW: "Run-of-show", ANSWER_KEY: "Answer key"}
THUMBNAIL_WIDTH = 640
_INDEX, _PREVIEW = "index.html", "preview.png"


def other_files(names: Iterable[str]) -> dict[str, list[str]]:
    """A pack's files besides its three documents. Unless known to be safe, one is the teacher's."""
    others = [name for name in names if name not in TITLES]
    handouts = [name for name in others if name == NOTEBOOK or name.endswith("-split.csv")]
    return {"handouts": handouts, "private": [name for name in others if name not in handouts]}


def build_site(folder: Path, paper: Paper, progress: Progress) -> Path:
    """Write each lesson into `folder/<id>/`, and return the index page, which needs no server."""
    lessons, cards, folders = list_lessons(), [], {}
    for done, lesson in enumerate(lessons, 1):
        pack, name = api.render(lesson.id, paper=paper), safe_name(lesson.id)
        (first,), _ = page_pictures(pack.files[WORKSHEET], THUMBNAIL_WIDTH, 1)
        folders[name] = {**pack.files, _PREVIEW: first.png}
        cards.append(
            {"lesson": lesson, "folder": name, "copies": pack.copies, **other_files(pack.files)}
        )
        progress(done, len(lessons))
    for name, files in folders.items():
        replace_files(folder / name, files)
    page = PAGES.get_template("site.html").render(
        cards=cards, preview=_PREVIEW, paper=paper.capitalize()
    )
    replace_files(folder, {_INDEX: page.encode("utf-8")})
    return folder / _INDEX
