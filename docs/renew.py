"""Renew the ready-made PDFs and the README's picture of them: python docs/renew.py"""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import worksheets

DOCS = Path(__file__).parent
SHOWN = (("worksheet.pdf", 0), ("worksheet.pdf", 1), ("run-of-show.pdf", 0), ("answer-key.pdf", 0))

built = worksheets.build("SP-CS-016", DOCS / "ready-made")
pages = [
    ImageOps.expand(pypdfium2.PdfDocument(built.folder / name)[n].render(0.8).to_pil(), 1, "gray")
    for name, n in SHOWN
]
step = pages[0].width + 12
picture = Image.new("L", (step * len(pages) - 12, pages[0].height), "white")
for place, page in enumerate(pages):
    picture.paste(page, (place * step, 0))
picture.save(DOCS / "images" / "pages.png", optimize=True)
