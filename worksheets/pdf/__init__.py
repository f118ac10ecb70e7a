"""Blocks to tagged PDF pages. The only package that imports reportlab."""

from worksheets.pdf.deferred import deferred

with deferred("PIL.Image", "uharfbuzz"):  # for reportlab's images and shaping, which no page uses
    from worksheets.pdf.fonts import unprintable
    from worksheets.pdf.printer import Extent, Printer

__all__ = ["Extent", "Printer", "unprintable"]
