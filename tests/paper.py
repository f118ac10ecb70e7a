"""Reading PDFs back, to test what is on the paper and not what the program meant to put there."""

import re
from contextlib import closing
from ctypes import c_double
from functools import cache
from io import BytesIO

import numpy as np
import pdfplumber
import pypdfium2 as pdfium
from pypdf import PdfReader

MARGIN = 36  # half an inch
CODE = re.compile(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}-[A-Z0-9]{4}\b")
_TOUCH = 0.3  # points by which two letters may share room


def reader(data):
    return PdfReader(BytesIO(data))


def pages(data, only=slice(None)):
    """Each page's text in drawing order, with single spaces between words."""
    with closing(pdfium.PdfDocument(data)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in [*pdf][only]]


def text(data):
    return " ".join(pages(data))


def spoken(data):
    """The text that stands for shaped glyphs, as a screen reader or a search finds it."""
    content = b"".join(page.get_contents().get_data() for page in reader(data).pages)
    found = re.findall(rb"/ActualText\s*<([0-9a-fA-F]+)>", content)
    return [bytes.fromhex(each.decode()).decode("utf-16") for each in found]


def grid(data, page_count):
    """The ruled table that opens a document: its head, and its rows on the first pages."""
    with pdfplumber.open(BytesIO(data)) as pdf:
        settings, first_pages = {"text_x_tolerance": 1}, pdf.pages[:page_count]
        tables = [table for page in first_pages for table in page.extract_tables(settings)]
    head = tables[0][0]
    return head, [row for table in tables if table[0] == head for row in table[1:]]


@cache  # editions of a lesson share some documents
def faults(data):
    """Text outside the margins, text over other text, and glyphs that their font lacks."""
    with closing(pdfium.PdfDocument(data)) as pdf:
        return [f"page {n}: {fault}" for n, page in enumerate(pdf, 1) for fault in _faults(page)]


def _faults(page):
    found, letters, boxes = page.get_textpage(), [], []
    edges = [c_double() for _ in range(4)]
    for index in range(found.count_chars()):
        letter = chr(pdfium.raw.FPDFText_GetUnicode(found.raw, index))
        if not letter.isspace():
            pdfium.raw.FPDFText_GetCharBox(found.raw, index, *edges)
            letters.append(letter)
            boxes.append([edge.value for edge in edges])
    left, right, bottom, top = np.array(boxes).reshape(-1, 4).T

    def near(index):
        return repr("".join(letters[max(index - 8, 0) : index + 8]))

    yield from (f"missing glyph in {near(i)}" for i, c in enumerate(letters) if c in "\0\ufffd")
    width, height = page.get_size()
    outside = np.min([left, bottom, width - right, height - top], axis=0) < MARGIN
    yield from (f"outside the margins: {near(index)}" for index in np.flatnonzero(outside))
    order = np.argsort(bottom, kind="stable")
    for apart in range(1, len(order)):
        a, b = order[:-apart], order[apart:]
        level = top[a] - bottom[b] > _TOUCH
        if not level.any():
            break
        a, b = a[level], b[level]
        across = np.minimum(right[a], right[b]) - np.maximum(left[a], left[b])
        up = np.minimum(top[a], top[b]) - bottom[b]
        # The letters of one word may reach over each other: the hook of an f, joined Arabic.
        touching = (np.minimum(across, up) > _TOUCH) & (abs(a - b) > 1)
        for first, second in zip(a[touching], b[touching], strict=True):
            if max(letters[first], letters[second]) < "\u0590" or abs(first - second) > 20:
                yield f"overlap: {near(first)} and {near(second)}"


def hidden_text(data):
    """What a PDF says off the page: its metadata, bookmarks and descriptions of figures."""
    pdf = reader(data)
    said = [str(pdf.metadata), str(pdf.outline), pdf.xmp_metadata.stream.get_data().decode()]
    return " ".join(said + [str(element.get("/Alt", "")) for element in elements(pdf)])


def elements(pdf):
    """The structure elements, in reading order."""
    waiting = [pdf.trailer["/Root"]["/StructTreeRoot"]["/K"]]
    while waiting:
        node = waiting.pop().get_object()
        if isinstance(node, list):
            waiting += reversed(node)
        elif isinstance(node, dict) and "/S" in node:
            yield node
            waiting += [node["/K"]] if "/K" in node else []
