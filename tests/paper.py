"""Reading PDFs back, to test what is on the paper and not what the program meant to put there."""

import re
from collections import defaultdict
from io import BytesIO

import pdfplumber
from pypdf import PdfReader

MARGIN = 36  # half an inch
CODE = re.compile(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}-[A-Z0-9]{4}\b")
_TOUCH = 1.0  # points by which two letters may share room


def reader(data):
    return PdfReader(BytesIO(data))


def pages(data, only=slice(None)):
    """Each page's text in drawing order, with single spaces between words."""
    return [" ".join(page.extract_text().split()) for page in reader(data).pages[only]]


def text(data):
    return " ".join(pages(data))


def spoken(data):
    """The text that stands for shaped glyphs, as a screen reader or a search finds it."""
    content = b"".join(page.get_contents().get_data() for page in reader(data).pages)
    found = re.findall(rb"/ActualText\s*<([0-9a-fA-F]+)>", content)
    return [bytes.fromhex(each.decode()).decode("utf-16") for each in found]


def grid(data, page_count):
    """The ruled table on each of the first pages: its head, and all its other rows."""
    with pdfplumber.open(BytesIO(data)) as pdf:
        tables = [page.extract_table({"text_x_tolerance": 1}) for page in pdf.pages[:page_count]]
    head = tables[0][0]
    return head, [row for table in tables if table and table[0] == head for row in table[1:]]


def faults(data):
    """Text outside the margins, text over other text, and glyphs that their font lacks."""
    with pdfplumber.open(BytesIO(data)) as pdf:
        return [f"page {p.page_number}: {fault}" for p in pdf.pages for fault in _page_faults(p)]


def _ink(char):
    """Left, bottom, right and top of a letter, from its baseline to the height of a capital."""
    if not char["upright"]:
        return char["x0"], char["y0"], char["x1"], char["y1"]
    baseline = char["matrix"][5]
    return char["x0"], baseline, char["x1"], baseline + 0.7 * char["size"]


def _page_faults(page):
    by_band = defaultdict(list)
    for char in page.chars:
        letter = char["text"]
        if letter.isspace():
            continue
        left, bottom, right, top = box = _ink(char)
        where = f"{letter!r} at ({left:.0f}, {bottom:.0f})"
        if letter in ("", "\0", "\ufffd") or letter.startswith("(cid:"):
            yield f"missing glyph {where}"
        if min(left, bottom, page.width - right, page.height - top) < MARGIN - 0.01:
            yield f"outside the margins: {where}"
        shaped = "\ue000" <= letter <= "\uf8ff"
        for band in range(int(bottom // 8), int(top // 8) + 1):
            for other, other_shaped in by_band[band]:
                # The glyphs of a shaped word join and stack on purpose.
                if other[0] < right and left < other[2] and not (shaped and other_shaped):
                    across = min(right, other[2]) - max(left, other[0])
                    if min(across, min(top, other[3]) - max(bottom, other[1])) > _TOUCH:
                        yield f"overlap: {where}"
            by_band[band].append((box, shaped))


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
