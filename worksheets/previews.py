"""Pictures of a PDF's pages, for screens."""

from contextlib import closing
from io import BytesIO
from threading import Lock
from typing import NamedTuple

import pypdfium2

_PDFIUM = Lock()  # PDFium serves one thread at a time


class Page(NamedTuple):
    """A page as a PNG, and its words for those who cannot see it."""

    png: bytes
    width: int
    height: int
    text: str


def page_pictures(pdf: bytes, width: int, most: int) -> tuple[list[Page], int]:
    """The first `most` pages, `width` pixels across, and how many pages there are in all."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        count = len(document)
        return [_picture(document[index], width) for index in range(min(most, count))], count


def _picture(page: pypdfium2.PdfPage, width: int) -> Page:
    image, png = page.render(width / page.get_width(), grayscale=True).to_pil(), BytesIO()
    image.save(png, "PNG", compress_level=1)
    return Page(png.getvalue(), image.width, image.height, page.get_textpage().get_text_bounded())
