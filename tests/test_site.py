"""`build --all` and its index."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import paper
import pytest
from specs import SPAM

import worksheets


def test_the_index_links_every_file_and_nothing_else(run, printed):
    run("build", "--all", "--paper", "a4")
    site = Path("build")
    page = (site / "index.html").read_text(encoding="utf-8")
    links = {unquote(link) for link in re.findall(r'(?:href|src)="([^"]+)"', page)} - {"data:,"}
    assert links == {path.relative_to(site).as_posix() for path in site.glob("*/*")}
    assert "<script" not in page
    for lesson in worksheets.list_lessons():
        assert lesson.title in unescape(page)
        for name in ("worksheet", "run-of-show", "answer-key"):
            first = paper.reader((site / lesson.id / f"{name}.pdf").read_bytes()).pages[0]
            assert round(min(first.mediabox.width, first.mediabox.height)) == 595
    assert (site / SPAM / "worksheet.pdf").read_bytes() == printed(SPAM, "a4")["worksheet.pdf"]


@pytest.mark.parametrize("words", [[], ["--all", SPAM], ["--all", "--versions", 2]])
def test_build_takes_one_lesson_or_all(run, words):
    run("build", *words, status=2)
    assert not Path("build").exists()
