"""The font files."""

from functools import cache
from typing import Literal

from worksheets.resources import TEMPLATES

Face = Literal["regular", "bold", "code", "cjk"]
# pymupdf-fonts has FiraGO too, but unpacking it from there would add a tenth to a small build.
_FILES = {"regular": "FiraGO-Regular.ttf", "bold": "FiraGO-Bold.ttf", "cjk": "wqy-microhei.ttc"}


@cache
def font_file(face: Face) -> bytes:
    if face in _FILES:
        return (TEMPLATES / "fonts" / _FILES[face]).read_bytes()
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont("cascadia"))
