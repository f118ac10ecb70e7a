"""Printing and marking in a real browser."""

import re
import time

import openpyxl
import paper
import pytest
from browsing import app, assert_usable, browser, button, downloaded, page, shows_page, tab_to
from playwright.sync_api import expect
from specs import SPAM, names

import worksheets

__all__ = ["app", "browser", "page"]  # fixtures
pytestmark = pytest.mark.browser
PRINT_PAGE = f"/print?lesson={SPAM}"


def wait_for_print_dialog(browser):
    session = browser.new_browser_cdp_session()
    for _ in range(200):
        if any(
            t["url"] == "chrome://print/" for t in session.send("Target.getTargets")["targetInfos"]
        ):
            return
        time.sleep(0.1)
    pytest.fail("no print dialog opened")


def codes(page):
    """Each name's code, read from the downloaded sheets."""
    fronts = paper.pages(downloaded(page, "Download worksheet"))[::2]
    return {n: paper.CODE.search(front)[0] for front in fronts for n in names(9) if n in front}


def test_three_clicks_reach_the_print_dialog(page, browser):
    page.goto("/")
    page.wait_for_load_state("load")
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)")
    assert_usable(page)
    page.locator(".card").first.click()
    page.get_by_label("A few versions").click()
    shows_page(page, "Version 1")
    assert_usable(page)
    button(page, "Print worksheet").click()
    wait_for_print_dialog(browser)


def test_the_keyboard_alone_prints_on_a4(page, printed):
    page.goto("/")
    tab_to(page, page.get_by_role("link", name="Teaching a Computer"))
    page.keyboard.press("Enter")
    shows_page(page, "Teaching a Computer")
    tab_to(page, page.get_by_label("US Letter"))
    page.keyboard.press("ArrowRight")
    tab_to(page, button(page, "Download worksheet"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.path().read_bytes() == printed(SPAM, "a4")["worksheet.pdf"]
    page.reload()
    assert downloaded(page, "Download answer key") == printed(SPAM, "a4")["answer-key.pdf"]


def test_editions(page):
    page.goto(PRINT_PAGE)
    page.get_by_text("Large print, level and language").click()
    page.get_by_label("Large print (18 pt)").check()
    page.get_by_label("Level").select_option("support")
    language = worksheets.languages(SPAM)[-1]
    if language != "en":
        page.get_by_label("Students’ language").select_option(language)
    expected = worksheets.render(SPAM, edition=worksheets.Edition(True, "support", language, "en"))
    assert downloaded(page, "Download worksheet") == expected.files["worksheet.pdf"]


def test_a_class_from_pasting_to_forgetting(page, app):
    addresses = []
    page.on("request", lambda sent: addresses.append(sent.url))
    *people, joiner = names(5)
    page.goto(PRINT_PAGE)
    page.get_by_label("One for each student").check()
    button(page, "Print worksheet").click()
    expect(page.locator("#problems")).to_contain_text("no names yet")
    page.get_by_label("Paste names").fill("\n".join(["Period 3", *people, "<b>Al</b> Bold"]))
    expect(page.locator("#students bdi")).to_have_text([*people, "<b>Al</b> Bold"])
    expect(page.locator("#list-notes")).to_contain_text("Left out: Period 3")
    button(page, "Remove <b>Al</b> Bold").click()
    page.get_by_label("Class name").fill("Biology")
    before = codes(page)
    assert list(before) == people
    assert_usable(page)

    page.reload()  # another day: the list is pasted again, with a newcomer at the top
    page.get_by_label("One for each student").check()
    expect(page.locator("#saved")).to_be_visible()
    page.get_by_label("Paste names").fill("\n".join([joiner, *people]))
    expect(page.get_by_label("Class name")).to_have_value("Biology")
    after = codes(page)
    assert after == {**before, joiner: after[joiner]}

    page.reload()  # and another: the class is chosen, and one more name is typed
    page.get_by_label("One for each student").check()
    page.locator("#saved").select_option("Biology")
    page.get_by_label("Add a student").fill(names(6)[-1])
    page.keyboard.press("Enter")
    last = codes(page)
    assert len(last) == 6
    assert after.items() < last.items()

    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Forget class").click()
    expect(page.locator("#saved")).to_be_hidden()
    assert list(app.classes.iterdir()) == []
    assert not [url for url in addresses if url.startswith("http") and "Abbott" in url]


def test_a_workbook_of_sections_is_one_class_at_a_time(page, tmp_path):
    book = openpyxl.Workbook()
    for row in [
        ("Name", "Section", "Large print"),
        *zip(names(4), "AABB", ["yes", "", "", ""], strict=True),
    ]:
        book.active.append(row)
    book.save(tmp_path / "all.xlsx")
    page.goto(PRINT_PAGE)
    page.get_by_label("One for each student").check()
    page.get_by_label("Or choose a file").set_input_files(tmp_path / "all.xlsx")
    expect(page.locator("#students li").first).to_contain_text("large print")
    page.locator("#section").select_option("B")
    expect(page.locator("#students bdi")).to_have_text(names(4)[2:])
    expect(page.get_by_label("Class name")).to_have_value("B")
    shows_page(page, names(4)[2])
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.7")
    page.get_by_label("Or choose a file").set_input_files(tmp_path / "list.pdf")
    expect(page.locator("#list-problems")).to_contain_text("This is a PDF")
    expect(page.locator("#students li")).to_have_count(0)


def test_a_typed_code_gives_its_key(page, printed, tmp_path):
    code = paper.CODE.search(paper.pages(printed(versions=3)["worksheet.pdf"])[-1])[0]
    page.goto("/key")
    page.keyboard.type(f"{code[:-1]}\n")
    expect(page.get_by_role("alert")).to_contain_text("12 letters")
    page.keyboard.type(f"{code[-1].lower()}\n")
    shows_page(page, code)
    assert_usable(page)
    worksheets.reprint(SPAM, code, tmp_path)
    assert downloaded(page, "Download answer key") == (tmp_path / "answer-key.pdf").read_bytes()


@pytest.mark.parametrize("project", worksheets.list_lessons("project"), ids=lambda each: each.id)
def test_a_project_keeps_its_solution_from_the_handouts(page, project):
    page.goto(f"/print?lesson={project.id}")
    shows_page(page, project.title[:20])
    expect(page.get_by_label("A few versions")).to_be_hidden()
    expect(page.get_by_role("region", name="For students")).to_contain_text("starter.ipynb")
    expect(page.get_by_role("region", name="For you only")).to_contain_text("worked.py")
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile("split.csv")).first.click()
    assert download.value.suggested_filename in worksheets.render(project.id).files


def test_the_static_index_works_from_a_folder(page, run, tmp_path):
    run("build", "--all")
    page.goto((tmp_path / "build" / "index.html").as_uri())
    expect(page.locator(".card")).to_have_count(len(worksheets.list_lessons()))
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)")
    assert_usable(page)
