"""Every document passes veraPDF's PDF/UA-1 check."""

import json
import shutil
import subprocess
from io import BytesIO
from pathlib import Path

import bundled
import kinds
import pytest
from pypdf import PdfWriter

import worksheets

VERAPDF = shutil.which("verapdf")
pytestmark = [pytest.mark.pdfua, pytest.mark.skipif(not VERAPDF, reason="verapdf is not on PATH")]


def broken_rules(folder, packs):
    """For each PDF that fails, its rules. One run checks them all, since Java is slow to start."""
    for label, pack in packs.items():
        for name, data in bundled.pdfs(pack).items():
            (folder / f"{label}-{name}").write_bytes(data)
    command = [VERAPDF, "--flavour", "ua1", "--format", "json", str(folder)]
    jobs = json.loads(subprocess.run(command, capture_output=True).stdout)["report"]["jobs"]
    assert len(jobs) == len(list(folder.iterdir()))
    return {
        Path(job["itemDetails"]["name"]).name: [
            rule["description"] for rule in result["details"]["ruleSummaries"]
        ]
        for job in jobs
        for result in job["validationResult"]
        if not result["compliant"]
    }


def test_every_document(tmp_path, world_class):
    packs = {"scripts": world_class.files}
    for lesson in bundled.EVERY_LESSON:
        for number, edition in enumerate(bundled.editions(lesson)):
            packs[f"{lesson}-{number}"] = bundled.files(lesson, "letter", None, edition)
    for lesson in bundled.PAPER_LESSONS:
        packs[f"{lesson}-set"] = bundled.files(lesson, "a4", 5, worksheets.Edition())
    packs["kinds"] = worksheets.render(worksheets.load_text(kinds.EVERY_KIND)).files
    assert broken_rules(tmp_path, packs) == {}


def test_a_planted_fault_is_found(tmp_path, printed):
    writer, untagged = PdfWriter(clone_from=BytesIO(printed()["worksheet.pdf"])), BytesIO()
    del writer.root_object["/StructTreeRoot"]
    writer.write(untagged)
    assert list(broken_rules(tmp_path, {"a": {"b.pdf": untagged.getvalue()}})) == ["a-b.pdf"]
