"""Turning a project into the bytes of its files."""

from worksheets.blocks import Block, Furniture, Heading, Paragraph, Sheet
from worksheets.options import Paper
from worksheets.packs import ANSWER_KEY, RUN_OF_SHOW, WORKSHEET, Pack, stamp_of
from worksheets.pdf import Printer
from worksheets.problems import Place, refusal
from worksheets.project import code
from worksheets.project.documents import answer_key, handout
from worksheets.project.load import Project
from worksheets.project.plan import run_of_show
from worksheets.project.words import NOTEBOOK, SCRIPT, student_files, table_file, words
from worksheets.wording import WRITTEN_IN, wording_for


def project_pack(project: Project, paper: Paper) -> Pack:
    sheet, pages = _print(project, paper, "worksheet", handout(project))
    copies = words("copies", pages=pages, files=student_files(project.studies))
    files = {
        WORKSHEET: sheet,
        RUN_OF_SHOW: _print(project, paper, "run_of_show", run_of_show(project, copies))[0],
        ANSWER_KEY: _print(project, paper, "key", answer_key(project))[0],
        NOTEBOOK: code.notebook(project),
        SCRIPT: code.script(project),
        **{table_file(study): code.split_table(study) for study in project.studies},
    }
    return Pack(files, copies, project.notes)


def _print(project: Project, paper: Paper, kind: str, blocks: list[Block]) -> tuple[bytes, int]:
    name = words(f"page.{kind}")
    title = f"{project.title} – {name}"
    header = words("sheet.name")
    if kind != "worksheet":
        top = Heading(name, 1, words("page.teacher_only"))
        header, blocks = title, [top, Paragraph(project.title, "subtitle"), *blocks]
    stamp = words("page.stamp", stamp=stamp_of(project.digest))
    footer = " · ".join(filter(None, (project.spec.subject, project.id, name, stamp)))
    furniture = Furniture(footer, wording_for(WRITTEN_IN).phrase("page.number"), (header, ""))
    furniture = furniture._replace(name_line=kind == "worksheet")
    printer = Printer(title, WRITTEN_IN, paper)
    (extent,) = printer.add(Sheet(blocks, furniture, WRITTEN_IN))
    if extent.too_tall:
        message = f"a table row or figure in the {name.lower()} is taller than a page"
        raise refusal(Place(project.sources[0].name), message, "Shorten its text.")
    return printer.finish(), extent.pages
