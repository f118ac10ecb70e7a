"""The editor in a real browser."""

import paper
import pytest
from browsing import app, assert_usable, browser, button, downloaded, page, shows_page, tab_to
from playwright.sync_api import expect
from specs import FRUIT, SPAM, TITLE

__all__ = ["app", "browser", "page"]  # fixtures
pytestmark = pytest.mark.browser


def editor(page):
    return page.get_by_label("The lesson’s YAML")


def test_typing_renews_the_pages_and_a_problem_keeps_the_last_good_ones(page):
    page.goto("/write")
    shows_page(page, TITLE)
    editor(page).fill(FRUIT.replace(TITLE, "<i>Citrus</i>"))
    shows_page(page, "<i>Citrus</i>")
    page.keyboard.type("teacher:\nmaterails: Fruit")
    expect(page.locator("#problems")).to_contain_text("Did you mean 'materials'?")
    expect(page.locator(".faulty")).to_have_text("  materails: Fruit")
    shows_page(page, "<i>Citrus</i>")
    assert_usable(page)

    tab_to(page, button(page, "Line 16"))
    page.keyboard.press("Enter")
    page.keyboard.press("Shift+End")
    page.keyboard.type("materials: A real grapefruit")
    expect(page.locator("#state")).to_contain_text("No problems")
    page.get_by_label("Run-of-show").check()
    shows_page(page, "A real grapefruit")
    assert page.locator("#lines div").all_text_contents() == editor(page).input_value().split("\n")


def test_no_text_is_lost(page):
    page.goto("/write")
    shows_page(page, TITLE)
    page.get_by_label("Lesson or draft").select_option(f"lesson:{SPAM}")
    shows_page(page, "Teaching a Computer")
    editor(page).press("Control+End")
    page.keyboard.type("# unfinished: [")
    mine = editor(page).input_value()
    page.reload()
    expect(editor(page)).to_have_value(mine)

    other = page.context.new_page()
    other.goto("/write")
    expect(editor(other)).to_have_value(mine)
    editor(page).press("Control+End")
    page.keyboard.type("]")
    mine += "]"
    expect(editor(other)).to_have_value(mine)
    page.close()

    choose = other.get_by_label("Lesson or draft")
    draft = choose.input_value()
    choose.select_option("lesson:")
    shows_page(other, TITLE)
    editor(other).fill("another draft")
    choose.select_option(draft)
    assert downloaded(other, "Download").decode() == mine
    other.once("dialog", lambda dialog: dialog.accept())
    button(other, "Discard").click()
    expect(editor(other)).to_have_value("another draft")


def test_an_opened_file_prints_and_its_codes_are_known(page, tmp_path):
    (file := tmp_path / "mine.yaml").write_text(FRUIT.replace(TITLE, "Niño"), encoding="utf-8")
    page.goto("/write")
    with page.expect_file_chooser() as chooser:
        button(page, "Open").click()
    chooser.value.set_files(file)
    shows_page(page, "Niño")
    button(page, "Print…").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Niño")
    page.get_by_label("A few versions").check()
    code = paper.CODE.search(paper.text(downloaded(page, "Download worksheet")))[0]
    page.get_by_role("link", name="Mark").click()
    page.get_by_label("Code").fill(code)
    button(page, "Find key").click()
    shows_page(page, "Niño")
