"""Assembling pages into a PDF/UA file.

reportlab embeds the fonts and writes the document's objects. It has no tagging interface, so this
module uses its object model directly, and is the only one that does.
"""

from hashlib import sha256
from html import escape
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from reportlab.pdfbase import pdfdoc

from worksheets.pdf.structure import PageStructure, stream, written_numbers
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


class _Page(NamedTuple):
    contents: list[int]  # places among the file's content streams
    structure: PageStructure
    bookmarks: list[str]


class _Appendix:
    """Objects written after reportlab's own, and a cross-reference stream that covers them all.

    A class set has hundreds of elements a sheet. In object streams they cost a twentieth of the
    time and space that reportlab's one-by-one objects would.
    """

    def __init__(self, document: Any, count: int) -> None:
        written = document.format()
        self.first = len(document.numberToId) + 1
        self.last = self.first + count - 1
        self._chunks = [written[: written.rindex(b"\nxref\n") + 1]]
        self._numbers: list[int] = []
        self._object_streams: list[tuple[int, int]] = []
        self._table = np.zeros(self.last + 1, dtype=_XREF_ENTRY)
        self._table[0] = (0, 0, 65535)
        for number, name in document.numberToId.items():
            self._table[number] = (1, document.idToOffset[name], 0)

    def add(self, number: int, data: bytes) -> None:
        self._numbers.append(number)
        self._chunks += (b"%d 0 obj\n" % number, data, b"\nendobj\n")

    def add_object_stream(self, number: int, data: bytes, count: int) -> None:
        """It holds the `count` objects whose numbers follow its own."""
        self.add(number, data)
        self._object_streams.append((number, count))

    def whole_file(self, trailer: str) -> bytes:
        kind, where, index = (self._table[field] for field in ("kind", "where", "index"))
        starts = np.cumsum(list(map(len, self._chunks)))[::3]
        direct = [*self._numbers, self.last]
        kind[direct], where[direct] = 1, starts
        holders = np.repeat(*np.array(self._object_streams).T)
        held = np.flatnonzero(kind == 0)[1:]
        kind[held], where[held], index[held] = 2, holders, held - holders - 1
        entries = f"/Type/XRef/W[1 4 2]/Size {self.last + 1}{trailer}"
        self.add(self.last, stream(self._table.tobytes(), entries))
        return b"".join([*self._chunks, b"startxref\n%d\n%%%%EOF\n" % starts[-1]])


class PdfFile:
    """A tagged PDF, built a page at a time."""

    def __init__(self, title: str, language: str, page_size: tuple[float, float]) -> None:
        self._document = pdfdoc.PDFDocument(
            compression=1, invariant=1, pdfVersion=(1, 7), lang=language
        )
        self.pen = Pen(self._document)
        self._title, self._page_size = title, page_size
        self._pages: list[_Page] = []
        self._streams: dict[bytes, int] = {}

    def _number(self, thing: Any) -> int:
        name = self._document.Reference(thing).name
        return int(self._document.idToObjectNumberAndVersion[name][0])

    def add_page(
        self, contents: list[bytes], structure: PageStructure, bookmarks: list[str]
    ) -> None:
        """`contents` are its streams in order. One that is on several pages is stored once."""
        streams = self._streams
        places = [streams.setdefault(each, len(streams)) for each in contents]
        self._pages.append(_Page(places, structure, bookmarks))

    def _describe(self, two_sided: bool) -> None:
        catalog, info = self._document.Catalog, self._document.info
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

    def finish(self, two_sided: bool) -> bytes:
        document, catalog, pages = self._document, self._document.Catalog, self._pages
        self._describe(two_sided)
        marks = [(title, index) for index, page in enumerate(pages) for title in page.bookmarks]
        marks = marks if len(marks) > 1 else []
        # These three are written in full once every number is known.
        catalog.Pages, catalog.StructTreeRoot = _Written(), _Written()
        catalog.Outlines = _Written() if marks else None
        tree, root = self._number(catalog.Pages), self._number(catalog.StructTreeRoot)
        outline = self._number(catalog.Outlines) if marks else 0
        fonts = self._number(document.idToObject[pdfdoc.BasicFonts])
        with _FONT_FILES:
            for typeface in document.delayedFonts:
                typeface.addObjects(document)
        of_pages = sum(2 + page.structure.count_of_objects for page in pages)
        file = _Appendix(document, len(self._streams) + of_pages + len(marks) + 2)

        whole = file.first  # the structure element that holds every page's
        streams = [b"%d 0 R" % (whole + 1 + place) for place in self._streams.values()]
        for number, data in enumerate(self._streams, whole + 1):
            file.add(number, data)
        written, number = written_numbers(file.last), whole + 1 + len(streams)
        size = "/MediaBox[0 0 {:.2f} {:.2f}]".format(*self._page_size).encode("ascii")
        shared = b"/Type/Page/Parent %d 0 R%b/Resources<</Font %d 0 R>>/Tabs/S" % (
            tree,
            size,
            fonts,
        )
        kids, parts, owners = [], [], []
        for index, (contents, structure, _) in enumerate(pages):
            drawing = b" ".join(map(streams.__getitem__, contents))
            file.add(number, b"<<%b/Contents[%b]/StructParents %d>>" % (shared, drawing, index))
            elements = structure.object_stream(written, number + 2, number, whole)
            file.add_object_stream(number + 1, elements, structure.count_of_objects)
            kids.append(number)
            parts.append(number + 2)
            number += 2 + structure.count_of_objects
            owners.append(b"%d %d 0 R" % (index, number - 1))
        file.add(tree, b"<</Type/Pages/Count %d/Kids[%b]>>" % (len(kids), _references(kids)))
        file.add(whole, b"<</S/Document/P %d 0 R/K[%b]>>" % (root, _references(parts)))
        parents = b"/ParentTree<</Nums[%b]>>/ParentTreeNextKey %d" % (b"\n".join(owners), len(kids))
        file.add(root, b"<</Type/StructTreeRoot/K %d 0 R%b>>" % (whole, parents))
        if marks:
            _add_outline(file, outline, number, [(title, kids[page]) for title, page in marks])

        # Each stream ends with its checksum.
        identity = sha256(b"".join(data[-32:] for data in self._streams)).hexdigest()[:32]
        ends = f"/Root {self._number(catalog)} 0 R/Info {self._number(document.info)} 0 R"
        return file.whole_file(f"/ID[<{identity}><{identity}>]{ends}")


def _references(numbers: list[int]) -> bytes:
    return b"\n".join(b"%d 0 R" % number for number in numbers)


def _add_outline(file: _Appendix, root: int, first: int, marks: list[tuple[str, int]]) -> None:
    last = first + len(marks) - 1
    for number, (title, page) in enumerate(marks, first):
        links = f"/Prev {number - 1} 0 R" * (number > first) + f"/Next {number + 1} 0 R" * (
            number < last
        )
        entry = f"<</Title{unicode_string(title)}/Parent {root} 0 R{links}/Dest[{page} 0 R/Fit]>>"
        file.add(number, entry.encode("ascii"))
    file.add(
        root, b"<</Type/Outlines/First %d 0 R/Last %d 0 R/Count %d>>" % (first, last, len(marks))
    )
