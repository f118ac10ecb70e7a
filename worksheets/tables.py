"""The one reader of users' tables: typed text, CSV, TSV, xlsx and ods."""

import csv
import locale
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from io import BytesIO
from itertools import groupby, islice
from pathlib import Path, PurePath
from typing import Literal, NamedTuple

from worksheets.problems import InputError, Place, refusal

MAX_MEGABYTES = 20
MAX_UNPACKED_MEGABYTES = 200
MAX_ROWS = 100_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000

# In order of preference: names and decimals hold commas far more often than tabs or semicolons.
_SEPARATORS = "\t;|,"
# A short list gives chardet little to go on. Offered more code pages than these, it often reads a
# Western list with a wrong letter (Muńoz, Muρoz).
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1251", "cp1252", "cp1255", "cp932", "cp949", "gb18030"),
)
# Excel saves in the code page of its own Windows, so there that one is offered too.
_LOCAL_ENCODINGS = {"cp874", "cp950", *(f"cp{page}" for page in range(1250, 1259))}
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = {
    "a PDF": ((".pdf",), (b"%PDF-",)),
    "a rich text (RTF) document": ((".rtf",), (b"{\\rtf",)),
    "a word-processor document": ((".doc", ".docx", ".odt", ".pages"), ()),
    "an Apple Numbers file": ((".numbers",), ()),
    "a link to an online document": ((".gsheet", ".gdoc"), ()),
    "a web page or XML": ((".htm", ".html"), (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml")),
}
_SAVE_AGAIN = "Save or export it as CSV UTF-8, .xlsx or .ods, or paste it into a plain .txt file."


#: What a table's numbers have before their decimals.
Mark = Literal["point", "comma"]


class Row(NamedTuple):
    """A row with something in it. `line` is its number in the user's editor or spreadsheet."""

    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        """The text in a column, counted from 0. Rows of a text file may stop short."""
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    """All rows of a file, titles and header included. There is at least one."""

    name: str
    rows: tuple[Row, ...]
    separator: str | None = None  # None for a workbook, and for text with one cell on each line
    spaced: bool = False  # a space follows commas, as when a person typed them
    unread_sheets: tuple[str, ...] = ()  # a workbook's other visible sheets that hold something
    is_workbook: bool = False
    notes: tuple[str, ...] = ()  # for the user, on anything that had to be guessed


def read_table(path: Path) -> Table:
    """Read a table from a file."""
    return parse_table(table_bytes(path), str(path))


def table_bytes(path: Path) -> bytes:
    """A file's content, or just enough of it to show that it is too large."""
    place = Place(str(path))
    try:
        if path.is_dir():
            raise refusal(place, "This is a folder, not a file.", "Name a file inside it.")
        with path.open("rb") as file:
            return file.read(MAX_MEGABYTES * 10**6 + 1)
    except FileNotFoundError:
        raise refusal(place, "There is no such file.", "Check its name and folder.") from None
    except OSError as error:
        raise refusal(
            place,
            f"The file cannot be opened: {error.strerror}.",
            "Close it in other programs, and check that you are allowed to read it.",
        ) from None


def parse_table(data: bytes, name: str) -> Table:
    """Read a table from pasted or uploaded bytes. `name` is what messages call it."""
    if len(data) > MAX_MEGABYTES * 10**6:
        raise _too_large(name, f"{MAX_MEGABYTES} MB")
    for kind, (suffixes, signatures) in _OTHER_FORMATS.items():
        if PurePath(name).suffix.lower() in suffixes or data.startswith(signatures):
            raise refusal(Place(name), f"This is {kind}, which cannot be read.", _SAVE_AGAIN)
    # The content decides, because exports are often named .xls or .csv whatever they hold.
    parse = _parse_workbook if data.startswith((_ZIP, _OLD_OFFICE)) else _parse_text
    table = parse(data, name)
    if not table.rows:
        raise refusal(Place(name), "The file is empty.", "Fill it in, save it and try again.")
    return table


def _decoded(data: bytes, name: str) -> tuple[str, tuple[str, ...]]:
    """The text, and a note that shows any words whose letters are a guess."""
    import chardet

    offered = (*_ENCODINGS, *_LOCAL_ENCODINGS & {locale.getencoding()})
    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=offered)
    encoding = found["encoding"] or ""
    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeError):
        raise refusal(Place(name), "This is not text or a spreadsheet.", _SAVE_AGAIN) from None
    if text.isascii() or encoding.lower().startswith("utf"):
        return text, ()
    words = (word[:30] for word in re.findall(r'[^\0- ,;|"\x7f-\x9f]+', text) if not word.isascii())
    sample = ", ".join(list(dict.fromkeys(words))[:5])
    note = f"{name} is in an old encoding, and was read as: {sample}."
    return text, (f"{note} If that is wrong, save it as CSV UTF-8 or .xlsx.",)


def _parse_text(data: bytes, name: str) -> Table:
    text, notes = _decoded(data, name)
    lines = text.splitlines()
    sample = list(islice(filter(str.strip, lines), 200))
    if lines and (declared := re.fullmatch(r'"?sep=([\t;|,])"?', lines[0], re.IGNORECASE)):
        lines[0] = ""  # Excel's note of the separator is not a row
        separator = declared[1]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _longest_block(sample, candidate))
    rows = _tidy(_records(lines, separator, name), name)
    if all(len(row.cells) == 1 for row in rows):
        return Table(name, rows, notes=notes)
    spaced = separator == "," and _longest_block(sample, ", ") * 2 > _longest_block(sample, ",")
    return Table(name, rows, separator, spaced, notes=notes)


def _longest_block(lines: list[str], separator: str) -> int:
    """The most consecutive lines that `separator` cuts into the same number of cells."""
    unquoted = re.sub(r'"[^"]*"', "", "\n".join(lines)).split("\n")
    blocks = groupby(line.count(separator) for line in unquoted)
    return max((len(list(block)) for cuts, block in blocks if cuts), default=0)


def _records(lines: list[str], separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    # The added blank line comes back as a record of its own unless a quote was left open.
    ended = (f"{line}\n" for line in [*lines, ""])
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if not cells and line > len(lines):
                return
            yield line, cells
            if reader.line_num <= len(lines):
                line = reader.line_num + 1
    except csv.Error:
        message = "A cell that starts on this line is far too long."
    else:
        message = 'A quotation mark (") on this line is never closed.'
    raise refusal(Place(name, line), message, "Close or remove any stray quotation mark.")


def _parse_workbook(data: bytes, name: str) -> Table:
    from zipfile import ZipFile

    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if data.startswith(_ZIP):
            unpacked = sum(part.file_size for part in ZipFile(BytesIO(data)).infolist())
            if unpacked > MAX_UNPACKED_MEGABYTES * 10**6:
                raise _too_large(name, f"{MAX_UNPACKED_MEGABYTES} MB when unpacked")
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        visible = (
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        )
        filled = (sheet for sheet in visible if sheet.end)
        if not (first := next(filled, None)) or not first.end:
            return Table(name, ())
        height, width = (last + 1 for last in first.end)
        _check_size(name, height, width, height * width)
        grid = first.to_python(skip_empty_area=False)
        unread = tuple(sheet.name for sheet in filled)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # calamine's Rust panics are not Exceptions
        raise refusal(
            Place(name),
            "This cannot be read as a workbook: it may be damaged, locked with a password, "
            "too large or another kind of file.",
            _SAVE_AGAIN,
        ) from error
    records = enumerate(([_as_text(value) for value in row] for row in grid), start=1)
    return Table(name, _tidy(records, name), unread_sheets=unread, is_workbook=True)


def _as_text(value: object) -> str:
    """A spreadsheet value as its owner typed it.

    >>> _as_text(1234.0), _as_text(0.1 + 0.2), _as_text(True)
    ('1234', '0.3', 'TRUE')
    """
    if isinstance(value, float):
        return f"{value:.15g}"  # spreadsheets keep 15 digits; the rest is binary noise
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).upper() if isinstance(value, bool) else str(value)


def _tidy(records: Iterable[tuple[int, Sequence[str]]], name: str) -> tuple[Row, ...]:
    rows: list[Row] = []
    cell_count = 0
    for line, cells in records:
        cell_count += len(cells)
        _check_size(name, line, len(cells), cell_count)
        # Files that were joined together carry byte-order marks in the middle.
        tidied = [unicodedata.normalize("NFC", c.replace("\ufeff", "")).strip() for c in cells]
        if any(tidied):
            rows.append(Row(line, tuple(tidied)))
    return tuple(rows)


def _check_size(name: str, rows: int, columns: int, cells: int) -> None:
    if rows > MAX_ROWS:
        raise _too_large(name, f"{MAX_ROWS:,} rows")
    if columns > MAX_COLUMNS:
        raise _too_large(name, f"{MAX_COLUMNS:,} columns")
    if cells > MAX_CELLS:
        raise _too_large(name, f"{MAX_CELLS:,} cells")


def _too_large(name: str, limit: str) -> InputError:
    return refusal(
        Place(name),
        f"The table is too large: the limit is {limit}.",
        "Copy the rows and columns you need into a new file.",
    )
