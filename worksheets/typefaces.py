"""The font files. This imports nothing heavy, so that they can be unpacked during start-up."""

from functools import cache
from threading import Thread
from typing import Literal

Face = Literal["regular", "bold", "code", "cjk"]
_PACKAGED = {"regular": "figo", "bold": "figbo", "code": "cascadia"}


@cache
def font_file(face: Face) -> bytes:
    if face == "cjk":
        from worksheets.resources import TEMPLATES

        return (TEMPLATES / "fonts" / "wqy-microhei.ttc").read_bytes()
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(_PACKAGED[face]))


def unpack_meanwhile() -> None:
    """Decompress the two faces that every page uses, on another core if there is one."""
    Thread(target=lambda: (font_file("regular"), font_file("bold"))).start()
