"""Assembling pages into a PDF/UA file.

reportlab embeds the fonts and writes the document's objects. It has no tagging interface, so this
module uses its object model directly, and is the only one that does.
"""

from html import escape
from threading import Lock
from typing import Any

import numpy as np
from reportlab.pdfbase import pdfdoc

from worksheets.pdf.boxes import CONTENT, element
from worksheets.pdf.structure import PageStructure, page_structure, stream, written_numbers
from worksheets.pdf.text import Pen, unicode_string

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""
_FONT_FILES = Lock()  # subsetting moves a read position that every thread shares
_XREF_ENTRY = np.dtype([("kind", "u1"), ("where", ">u4"), ("index", ">u2")])


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object already in PDF syntax, which spares reportlab formatting it key by key."""

    def __init__(self, data: bytes = b"null") -> None:
        self.data = data

    def format(self, document: Any) -> bytes:
        return self.data


class PdfFile:
    """A tagged PDF, built a page at a time."""

    def __init__(self, title: str, language: str, page_size: tuple[float, float]) -> None:
        document = self._document = pdfdoc.PDFDocument(
            compression=1, invariant=1, pdfVersion=(1, 7), lang=language
        )
        self.pen = Pen(document)
        self._title, self._page_size = title, page_size
        self._pages: list[tuple[int, PageStructure]] = []
        self._bookmarks: list[tuple[str, int]] = []
        self._page_tree = self._number(document.Pages)
        self._fonts = self._number(document.idToObject[pdfdoc.BasicFonts])

    def _number(self, thing: Any) -> int:
        name = self._document.Reference(thing).name
        return int(self._document.idToObjectNumberAndVersion[name][0])

    def add_page(self, operators: str, tags: str, language: str, bookmarks: list[str]) -> None:
        drawing = operators.encode("ascii") % tuple(range(tags.count(CONTENT)))
        contents = stream(drawing)
        self._document.updateSignature(contents[-32:])  # the checksum at the stream's end
        width, height = self._page_size
        page = _Written(
            f"<</Type/Page/Parent {self._page_tree} 0 R/MediaBox[0 0 {width:.2f} {height:.2f}]"
            f"/Resources<</Font {self._fonts} 0 R>>/Contents {self._number(_Written(contents))} 0 R"
            f"/StructParents {len(self._pages)}/Tabs/S>>".encode("ascii")
        )
        self._document.addPage(page)
        number = self._number(page)
        self._pages.append((number, page_structure(element(f"Div/Lang({language})", tags))))
        self._bookmarks += [(title, number) for title in bookmarks]

    def finish(self, two_sided: bool) -> bytes:
        document, catalog = self._document, self._document.Catalog
        info = document.info
        info.title, info.creator, info.author, info.subject = self._title, "worksheets", "", ""
        xmp = _XMP.format(title=escape(self._title)).encode("utf-8")
        catalog.Metadata = _Written(
            b"<</Type/Metadata/Subtype/XML/Length %d>>stream\n%b\nendstream" % (len(xmp), xmp)
        )
        catalog.MarkInfo = _Written(b"<</Marked true>>")
        duplex = b"/Duplex/DuplexFlipLongEdge" if two_sided else b""
        catalog.ViewerPreferences = _Written(
            b"<</DisplayDocTitle true/PrintScaling/None%b>>" % duplex
        )
        catalog.Outlines = self._outline()
        catalog.StructTreeRoot = _Written()  # written in full once every number is known
        root = self._number(catalog.StructTreeRoot)
        with _FONT_FILES:
            for typeface in document.delayedFonts:
                typeface.addObjects(document)
        written = document.format()
        return self._with_structure(written[: written.rindex(b"\nxref\n") + 1], root)

    def _outline(self) -> _Written | None:
        if len(self._bookmarks) < 2:
            return None
        outline = _Written()
        root, count = self._number(outline), len(self._bookmarks)
        for number, (title, page) in enumerate(self._bookmarks, root + 1):
            links = f"/Prev {number - 1} 0 R" * (number > root + 1)
            links += f"/Next {number + 1} 0 R" * (number < root + count)
            entry = (
                f"<</Title{unicode_string(title)}/Parent {root} 0 R{links}/Dest[{page} 0 R/Fit]>>"
            )
            self._number(_Written(entry.encode("ascii")))
        ends = f"/First {root + 1} 0 R/Last {root + count} 0 R"
        outline.data = f"<</Type/Outlines{ends}/Count {count}>>".encode("ascii")
        return outline

    def _with_structure(self, body: bytes, root: int) -> bytes:
        """Append the structure tree, and a cross-reference stream that covers the whole file.

        A class set has hundreds of elements a sheet. In object streams they cost a twentieth of
        the time and space that reportlab's one-by-one objects would.
        """
        document = self._document
        whole = len(document.numberToId) + 1
        last = whole + 1 + sum(1 + each.count_of_objects for _, each in self._pages)
        table = np.zeros(last + 1, dtype=_XREF_ENTRY)
        table[0] = (0, 0, 65535)
        table["kind"][1:] = 2
        table["kind"][1:whole] = 1
        table["where"][1:whole] = [
            document.idToOffset[document.numberToId[n]] for n in range(1, whole)
        ]
        chunks, size = [body], len(body)

        def append(number: int, data: bytes) -> None:
            nonlocal size
            table[number] = (1, size, 0)
            chunks.append(b"%d 0 obj\n%b\nendobj\n" % (number, data))
            size += len(chunks[-1])

        written = written_numbers(last)
        number, parts, owners = whole + 1, [], []
        for index, (page, structure) in enumerate(self._pages):
            first, end = number + 1, number + 1 + structure.count_of_objects
            append(number, structure.object_stream(written, first, page, whole))
            table["where"][first:end] = number
            table["index"][first:end] = np.arange(end - first)
            parts.append(b"%d 0 R" % first)
            owners.append(b"%d %d 0 R" % (index, end - 1))
            number = end
        append(whole, b"<</S/Document/P %d 0 R/K[%b]>>" % (root, b"\n".join(parts)))
        parents = b"/ParentTree<</Nums[%b]>>/ParentTreeNextKey %d" % (
            b"\n".join(owners),
            len(owners),
        )
        append(root, b"<</Type/StructTreeRoot/K %d 0 R%b>>" % (whole, parents))

        start = size
        table[last] = (1, start, 0)
        identity = document.signature.hexdigest()
        trailer = (
            f"/Type/XRef/W[1 4 2]/Size {last + 1}/ID[<{identity}><{identity}>]"
            f"/Root {self._number(document.Catalog)} 0 R/Info {self._number(document.info)} 0 R"
        )
        append(last, stream(table.tobytes(), trailer))
        chunks.append(b"startxref\n%d\n%%%%EOF\n" % start)
        return b"".join(chunks)
