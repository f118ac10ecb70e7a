"""A page's structure tags as PDF objects, written from a template for each distinct page."""

import re
import zlib
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worksheets.pdf.boxes import CLOSE, CONTENT, OPEN

_TOKEN = re.compile(f"{OPEN}[^{OPEN}{CONTENT}{CLOSE}]*|{CONTENT}|{CLOSE}")
# Numbers take a fixed width, so that offsets inside the stream are the same for every page.
_NUMBER, _PAGE, _PARENT = "%8d", "@page___", "@parent_"


class PageStructure(NamedTuple):
    """The objects for one page, numbered from 0.

    Object 0 is the outermost element; the last lists the element that owns each piece of content.
    """

    count_of_objects: int
    header_length: int
    template: bytes
    numbers: NDArray[np.int64]

    def object_stream(self, first_number: int, page: int, parent: int) -> bytes:
        """The objects as one compressed stream, numbered from `first_number`."""
        data = self.template % tuple((self.numbers + first_number).tolist())
        data = data.replace(_PAGE.encode(), b"%8d" % page).replace(
            _PARENT.encode(), b"%8d" % parent
        )
        entries = f"/Type/ObjStm/N {self.count_of_objects}/First {self.header_length}"
        return stream(data, entries)


def stream(data: bytes, entries: str = "") -> bytes:
    packed = zlib.compress(data, 1)
    head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>stream\n"
    return b"".join((head.encode("ascii"), packed, b"\nendstream"))


class _Element(NamedTuple):
    name: str
    parent: int
    children: list[tuple[bool, int]]  # (is an element, its number or the content's)


@lru_cache(maxsize=256)
def page_structure(tags: str) -> PageStructure:
    """Compile `tags`, which hold exactly one outermost element."""
    elements: list[_Element] = []
    owners: list[int] = []
    open_elements = [-1]
    for token in _TOKEN.findall(tags):
        current = open_elements[-1]
        if token == CLOSE:
            open_elements.pop()
        elif token == CONTENT:
            elements[current].children.append((False, len(owners)))
            owners.append(current)
        else:
            if elements:
                elements[current].children.append((True, len(elements)))
            open_elements.append(len(elements))
            elements.append(_Element(token[1:], current, []))

    bodies, numbers = [], list(range(len(elements) + 1))
    for name, parent, children in elements:
        kids = " ".join(f"{_NUMBER} 0 R" if nested else str(child) for nested, child in children)
        page = f"/Pg {_PAGE} 0 R" if not all(nested for nested, _ in children) else ""
        bodies.append(
            f"<</S/{name}/P {_NUMBER if parent >= 0 else _PARENT} 0 R{page}/K[{kids}]>>\n"
        )
        numbers += [parent] * (parent >= 0) + [child for nested, child in children if nested]
    bodies.append(f"[{f'{_NUMBER} 0 R ' * len(owners)}]\n")
    header, offset = "", 0
    for body in bodies:
        header += f"{_NUMBER} {offset} "
        offset += _written_length(body)
    template = (header + "".join(bodies)).encode("ascii")
    return PageStructure(len(bodies), _written_length(header), template, np.array(numbers + owners))


def _written_length(template: str) -> int:
    return len(template) + template.count(_NUMBER) * (len(_NUMBER % 0) - len(_NUMBER))
