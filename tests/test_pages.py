"""No page has text outside its margins, text over text, or a missing glyph."""

from io import BytesIO

import bundled
import paper
import pytest
from pypdf import PdfWriter
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from worksheets import Edition


def faults(pack):
    found = {name: paper.faults(data)[:3] for name, data in bundled.pdfs(pack).items()}
    return {name: each for name, each in found.items() if each}


@pytest.mark.parametrize("size", ["letter", "a4"])
@pytest.mark.parametrize("lesson", bundled.EVERY_LESSON)
def test_every_edition(lesson, size):
    for edition in bundled.editions(lesson):
        assert faults(bundled.files(lesson, size, None, edition)) == {}, edition


@pytest.mark.parametrize("lesson", bundled.PAPER_LESSONS)
def test_class_sets(lesson):
    assert faults(bundled.files(lesson, "letter", 2, Edition())) == {}
    assert faults(bundled.files(lesson, "a4", 5, Edition())) == {}


def test_names_in_every_script(world_class):
    assert faults(world_class.files) == {}


@pytest.mark.parametrize(
    ("x", "y", "words", "fault"),
    [
        (570, 400, "Planted", "outside the margins"),
        (90, 710, "Planted", "overlap"),
        (400, 745, "a王b", "missing glyph"),
    ],
)
def test_a_planted_fault_is_found(printed, x, y, words, fault):
    pdfmetrics.registerFont(TTFont("Latin only", "Vera.ttf"))
    canvas = Canvas(None, initialFontName="Latin only")
    canvas.setFont("Latin only", 10)
    canvas.drawString(x, y, words)
    writer, planted = PdfWriter(clone_from=BytesIO(printed()["worksheet.pdf"])), BytesIO()
    writer.pages[0].merge_page(paper.reader(canvas.getpdfdata()).pages[0])
    writer.write(planted)
    assert f"page 1: {fault}" in paper.faults(planted.getvalue())[0]
