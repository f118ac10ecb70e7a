"""A page's structure tags as PDF objects, written from a template for each distinct page."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

from worksheets.pdf.boxes import CLOSE, CONTENT, OPEN, element

_TOKEN = re.compile(f"{OPEN}[^{OPEN}{CONTENT}{CLOSE}]*|{CONTENT}|{CLOSE}")
# Numbers take a fixed width, so that every page like this one has them at the same offsets.
_SLOT = "@" * 8
_PAGE, _PARENT = -2, -1


class PageStructure(NamedTuple):
    """The objects for one page, numbered from 0, with a slot wherever a number is written.

    Object 0 is the outermost element; the last lists the element that owns each piece of content.
    """

    count_of_objects: int
    header_length: int
    template: bytes
    slots: NDArray[np.intp]
    numbers: NDArray[np.intp]

    def object_stream(
        self, written: NDArray[np.uint64], first: int, page: int, parent: int
    ) -> bytes:
        """The objects as one compressed stream, numbered from `first`."""
        own = np.concatenate(
            [written[first : first + self.count_of_objects], written[[page, parent]]]
        )
        data = bytearray(self.template)
        at_any_byte = np.ndarray(len(data) - 7, dtype=np.uint64, buffer=data, strides=(1,))
        at_any_byte[self.slots] = own[self.numbers]
        return stream(data, f"/Type/ObjStm/N {self.count_of_objects}/First {self.header_length}")


def written_numbers(count: int) -> NDArray[np.uint64]:
    """Each number below `count` as the eight characters that fill a slot."""
    numbers = np.arange(count, dtype=np.uint32)
    digits = np.full((count, len(_SLOT)), ord(" "), dtype=np.uint8)
    for power in range(len(str(count))):
        start = 10**power if power else 0
        digits[start:, -1 - power] = numbers[start:] // 10**power % 10 + ord("0")
    return digits.view(np.uint64).ravel()


def stream(data: bytes | bytearray, entries: str = "") -> bytes:
    packed = isal_zlib.compress(data, 1)  # three times as fast as zlib, and as small
    head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>stream\n"
    return b"".join((head.encode("ascii"), packed, b"\nendstream"))


class _Element(NamedTuple):
    name: str
    parent: int
    children: list[tuple[bool, int]]  # (is an element, its number or the content's)


@lru_cache(maxsize=256)
def page_structure(tags: str, language: str) -> PageStructure:
    """Compile a page's tags, inside one element that states their language."""
    elements: list[_Element] = []
    owners: list[int] = []
    open_elements = [_PARENT]
    for token in _TOKEN.findall(element(f"Div/Lang({language})", tags)):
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
        kids = " ".join([f"{_SLOT} 0 R" if nested else str(child) for nested, child in children])
        on_page = not all(nested for nested, _ in children)
        bodies.append(f"<</S/{name}/P {_SLOT} 0 R{f'/Pg {_SLOT} 0 R' * on_page}/K[{kids}]>>\n")
        numbers += [parent, *[_PAGE] * on_page, *(child for nested, child in children if nested)]
    bodies.append(f"[{f'{_SLOT} 0 R ' * len(owners)}]\n")
    header = "".join([f"{_SLOT} {at} " for at in accumulate(map(len, bodies[:-1]), initial=0)])
    template = (header + "".join(bodies)).encode("ascii")
    slots = np.flatnonzero(np.frombuffer(template, np.uint8) == ord(_SLOT[0]))[:: len(_SLOT)]
    return PageStructure(
        len(bodies),
        len(header),
        template,
        slots.copy(),
        np.array(numbers + owners),
    )
