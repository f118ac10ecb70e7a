"""Blocks to tagged PDF pages. The only package that imports reportlab."""

from worksheets.pdf.fonts import unprintable
from worksheets.pdf.printer import Extent, Printer

__all__ = ["Extent", "Printer", "unprintable"]
