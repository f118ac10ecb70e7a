import random
import zipfile
from datetime import datetime
from io import BytesIO

import openpyxl
import pytest
from odf import opendocument, table, text

from worksheets import tables
from worksheets.problems import InputError
from worksheets.tables import Row, parse_table, read_table


def xlsx(hidden=(), **sheets):
    workbook = openpyxl.Workbook()
    for title, cells in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for address, value in cells.items():
            sheet[address] = value
    workbook.save(file := BytesIO())
    return file.getvalue()


def ods(*rows):
    sheet = table.Table(name="List")
    for values in rows:
        sheet.addElement(row := table.TableRow())
        for value in values:
            if isinstance(value, str):
                cell = table.TableCell(valuetype="string")
                cell.addElement(text.P(text=value))
            else:
                cell = table.TableCell(valuetype="float", value=value)
            row.addElement(cell)
    document = opendocument.OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(sheet)
    document.write(file := BytesIO())
    return file.getvalue()


def refused(data, name="list.csv"):
    with pytest.raises(InputError) as caught:
        parse_table(data, name)
    (problem,) = caught.value.problems
    assert problem.hint
    return problem


@pytest.mark.parametrize(
    ("source", "separator", "last"),
    [
        ("a,b\n1,2", ",", ("1", "2")),
        ("a\tb\nVega, Rosa\t2", "\t", ("Vega, Rosa", "2")),
        ("a|b\n1|2", "|", ("1", "2")),
        ("Leaves, autumn\nOak, elm\na;b\n1,5;2,5\n3,5;4,5", ";", ("3,5", "4,5")),
        ("1,5;2,5\n3,5;4,5", ";", ("3,5", "4,5")),
        ("a,b\n1,x;y\n2,x;z", ",", ("2", "x;z")),
        ('a, b\n"x, y" , "say ""hi"""', ",", ("x, y", 'say "hi"')),
        ("sep=;\na,b;c,d,e", ";", ("a,b", "c,d,e")),
        ('Rosa Vega\n"King, Theo"', None, ("King, Theo",)),
    ],
)
def test_separator(source, separator, last):
    found = parse_table(source.encode(), "t")
    assert (found.separator, found.rows[-1].cells) == (separator, last)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_rows_keep_their_line_numbers(newline):
    source = '\n a , Rene\u0301e\n,\n"two\nlines",x\n\nlast\n'.replace("\n", newline)
    rows = parse_table(source.encode(), "t").rows
    assert rows == (Row(2, ("a", "Renée")), Row(4, ("two\nlines", "x")), Row(7, ("last",)))
    assert rows[-1].cell(1) == ""


@pytest.mark.parametrize(
    ("source", "encoding"),
    [
        *(("Inés Peña\nTom Hall\nChloé Lefèvre", e) for e in ("utf-8-sig", "utf-16", "cp1252")),
        ("Peña ; Rosa\nHall ; Tom", "cp1252"),
        ("박지호\n이서연\n최유진", "cp949"),
        ("王芳\n张伟\n刘洋", "gbk"),
        *((names, "cp1252") for names in ("Ana Muñoz\nTom Hall", "JOSÉ PEÑA\nJOÃO CONCEIÇÃO")),
        *((names, "cp1252") for names in ("Pat O’Brien\nTom Hall", "Tom Hall\nLuca Donà")),
        ("Иван Петров\nМария Смирнова", "cp1251"),
        ("דוד כהן\nשרה לוי\nמשה מזרחי", "cp1255"),
        ("山田 太郎\n佐藤 さくら", "shift_jis"),
        pytest.param("Tom Hall\n" * 30_000 + "Inés Peña", "utf-8", id="late accent"),
    ],
)
def test_encodings(source, encoding):
    rows = parse_table(source.encode(encoding), "t").rows
    assert [" ; ".join(row.cells) for row in rows] == source.split("\n")


@pytest.mark.parametrize(
    ("source", "code_page"),
    [
        ("Łukasz Wójcik\nMałgorzata Dąbrowska\nJiří Dvořák", "cp1250"),
        ("Αλέξης Παπάς\nΜαρία Νικολάου\nΓιώργος Δήμου", "cp1253"),
        ("Ayşe Yılmaz\nİbrahim Öztürk\nÇağla Doğan\nBarış Yıldız\nGökçe Şahin", "cp1254"),
        ("محمد علي\nفاطمة حسن\nأحمد خالد", "cp1256"),
        ("Jānis Bērziņš\nRūta Žukauskaitė", "cp1257"),
        ("สมชาย ใจดี\nมาลี รักไทย\nวิชัย สุขสันต์", "cp874"),
        ("陳怡君\n林志豪\n張雅婷\n黃建國", "cp950"),
    ],
)
def test_a_list_saved_in_this_computers_code_page(source, code_page, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: code_page)
    for saved in (source.encode(code_page), source.encode("utf-8")):
        assert [row.cell(0) for row in parse_table(saved, "t").rows] == source.split("\n")


def test_a_guessed_encoding_is_never_silent():
    (note,) = parse_table("Ana Muñoz\nTom Hall".encode("cp1252"), "t").notes
    assert "Muñoz" in note and "CSV UTF-8" in note
    assert not parse_table("Ana Muñoz\nTom Hall".encode(), "t").notes


def test_a_code_page_that_is_not_offered_names_the_cause():
    (note,) = parse_table("Michał Wójcik\nTom Hall".encode("cp1250"), "t").notes
    assert "old encoding" in note and "Micha" in note


def test_xlsx_values_and_positions():
    cells = {"B3": " Rosa ", "C3": 1234.0, "B5": 0.1 + 0.2, "C5": datetime(2030, 1, 2)}
    data = xlsx(Secret={"A1": "x"}, First=cells, Blank={}, Second={"A1": "y"}, hidden=["Secret"])
    found = parse_table(data, "misnamed.csv")
    assert found.rows == (Row(3, ("", "Rosa", "1234")), Row(5, ("", "0.3", "2030-01-02")))
    assert (found.separator, found.unread_sheets) == (None, ("Second",))


def test_ods():
    rows = parse_table(ods(["Name", "ID"], [""], ["Rosa", 1234]), "t.ods").rows
    assert rows == (Row(1, ("Name", "ID")), Row(3, ("Rosa", "1234")))


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (b"", "t.csv", "empty"),
        (b" \n,,\n", "t.csv", "empty"),
        (xlsx(), "t.xlsx", "empty"),
        (b"%PDF-1.7", "t.csv", "PDF"),
        (b"{\\rtf1 Rosa}", "t.txt", "RTF"),
        (b"<html><table>", "t.xls", "web page"),
        (b"PK\x03\x04", "t.DOCX", "word-processor"),
        (b"PK\x03\x04", "t.numbers", "Numbers"),
        (xlsx(A={"A1": 1})[:900], "t.xlsx", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "t.xlsx", "password"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "t.png", "not text"),
        (b"x" * 200_000, "t.txt", "too long"),
        (b"a\n" * (tables.MAX_ROWS + 1), "t.csv", "100,000 rows"),
        (b"a," * tables.MAX_COLUMNS, "t.csv", "1,000 columns"),
        (xlsx(A={"A1": 1, "A200000": 1}), "t.xlsx", "100,000 rows"),
        (xlsx(A={"A1": 1, "CZ30000": 1}), "t.xlsx", "2,000,000 cells"),
        (xlsx(A={"A1": 1, "XFD1048576": 1}), "t.xlsx", "too large"),
    ],
    ids=lambda value: "data" if isinstance(value, bytes) else value,
)
def test_refusals(data, name, message):
    assert message in refused(data, name).message


def test_an_open_quote_does_not_swallow_the_rows_below():
    problem = refused(b'Rosa\n"Theo\nMia\n')
    assert (problem.place.line, "never closed" in problem.message) == (2, True)


def test_byte_limits(monkeypatch):
    monkeypatch.setattr(tables, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(tables, "MAX_UNPACKED_MEGABYTES", 2)
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(3_000_000))
    assert "unpacked" in refused(file.getvalue()).message
    assert "1 MB" in refused(bytes(1_000_001)).message


def test_a_large_data_table_fits():
    assert len(parse_table((b"12.345," * 24 + b"oak\n") * 10_000, "t").rows) == 10_000


def test_paths(tmp_path):
    (tmp_path / "t.txt").write_bytes(b"Rosa")
    assert read_table(tmp_path / "t.txt").rows == (Row(1, ("Rosa",)),)
    with pytest.raises(InputError, match="no such file"):
        read_table(tmp_path / "missing.csv")
    with pytest.raises(InputError, match="folder"):
        read_table(tmp_path)


def test_any_bytes_give_a_table_or_a_refusal():
    rng = random.Random(1)
    seeds = [xlsx(A={"A1": "Rosa"}), ods(["Rosa", 1]), b'a,b\n"c",d\n', "é;b".encode("utf-16")]
    for _ in range(400):
        data = bytearray(rng.choice([*seeds, rng.randbytes(40)]))
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            assert all(any(row.cells) for row in parse_table(bytes(data), "t").rows)
        except InputError as error:
            assert error.problems[0].hint
