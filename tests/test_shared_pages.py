"""A class's sheets are printed in batches and share drawing, yet each is the sheet of its code."""

import json
import re
from contextlib import closing

import numpy as np
import paper
import pypdfium2 as pdfium
import pytest
from specs import SPAM

import worksheets
from worksheets import ClassSet, Edition

COUNT = 205
FOOTER = 47  # points; a reprint has a stamp of its own there


@pytest.fixture(scope="module")
def files():
    return worksheets.render(SPAM, class_set=ClassSet(COUNT)).files


def pictures(data, first):
    with closing(pdfium.PdfDocument(data)) as pdf:
        sides = (pdf[first + side].render(grayscale=True).to_numpy() for side in (0, 1))
        return np.stack(list(sides))[:, :-FOOTER]


@pytest.mark.parametrize("place", [0, 1, 99, 100, COUNT - 1])
def test_a_sheet_in_a_stack_is_the_picture_that_it_is_alone(files, tmp_path, place):
    worksheets.reprint(SPAM, json.loads(files["class.json"])["versions"][place]["code"], tmp_path)
    alone = (tmp_path / "worksheet.pdf").read_bytes()
    assert not np.argwhere(pictures(files["worksheet.pdf"], 2 * place) != pictures(alone, 0)).size


def test_the_opening_box_is_stored_once(files):
    heading = b"How the program decides".hex().encode()
    holders = [
        stream.idnum
        for page in paper.reader(files["worksheet.pdf"]).pages
        for stream in page["/Contents"]
        if heading in stream.get_object().get_data()
    ]
    assert len(holders) == COUNT
    assert len(set(holders)) == 1


@pytest.mark.parametrize("edition", [Edition(), Edition(large_print=True, tier="challenge")])
def test_each_tagged_piece_has_its_own_number_and_an_owner_on_its_page(edition):
    pack = worksheets.render(SPAM, class_set=ClassSet(3), edition=edition)
    pdf = paper.reader(pack.files["worksheet.pdf"])
    owners = pdf.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"][1::2]
    for page, elements in zip(pdf.pages, owners, strict=True):
        elements = [each.get_object() for each in elements.get_object()]
        numbers = re.findall(rb"/MCID (\d+)", page.get_contents().get_data())
        assert list(map(int, numbers)) == list(range(len(elements)))
        for number, element in enumerate(elements):
            assert number in element["/K"]
            assert element.raw_get("/Pg") == page.indirect_reference
