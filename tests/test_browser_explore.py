"""The explorer in a real browser, for the teacher and for a student."""

import re
from math import dist

import pytest
from browsing import app, assert_usable, browser, button, page, shows_page, tab_to
from playwright.sync_api import expect
from specs import SPAM

import worksheets

__all__ = ["app", "browser", "page"]  # fixtures
pytestmark = pytest.mark.browser


def opened(page, address):
    page.goto(address)
    expect(page.locator("#verdict")).not_to_be_empty()


def spam_pixel(page, x, y):
    """Where a position on the spam lesson's 0 to 10 grid is on the screen."""
    box = page.locator("#plot .border").bounding_box()
    return box["x"] + box["width"] * x / 10, box["y"] + box["height"] * (1 - y / 10)


def drag(page, start, end):
    """With a finger where the screen takes one, and otherwise with the mouse."""
    if page.evaluate("navigator.maxTouchPoints"):
        session = page.context.new_cdp_session(page)
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=5)
        page.mouse.up()


def column(page, number):
    return page.locator(f"#neighbors td:nth-child({number})")


def test_dragging_the_star_gives_the_keys_answers(page):
    opened(page, f"/explore?data={SPAM}")
    *_, n2, n3 = worksheets.solve(SPAM)["new_points"]
    star = (8, 4)
    for point in (n2, n3):
        drag(page, spam_pixel(page, *star), spam_pixel(page, *(star := point["at"])))
        expect(page.locator("#position")).to_have_text("({}, {})".format(*star))
        vote = point["votes"][-1]
        expect(column(page, 1)).to_have_text(vote["neighbors"])
        expect(column(page, 3)).to_have_text(
            [str(point["distances"][n]) for n in vote["neighbors"]]
        )
        expect(page.locator("#verdict")).to_have_text(vote["answer"])
    assert_usable(page)


def test_the_neighbors_are_the_points_that_look_nearest(page):
    opened(page, "/explore?data=random-flowers&star=45_12")
    centers = """all => all.map(e => e.transform.baseVal[0].matrix).map(m => [m.e, m.f])"""
    (star,), points, voters = (
        page.locator(each).evaluate_all(centers) for each in ("#star", ".point", ".voter")
    )
    nearest = sorted(dist(star, point) for point in points)[: len(voters)]
    assert [dist(star, voter) for voter in voters] == pytest.approx(nearest, abs=0.01)


def test_points_are_added_and_removed_by_clicking(page):
    opened(page, f"/explore?data={SPAM}&k=1&star=9_4")
    expect(page.locator("#verdict")).to_have_text("spam")
    page.get_by_label(re.compile("Add +normal")).check()
    page.mouse.click(*spam_pixel(page, 9, 6))
    expect(page.locator(".point")).to_have_count(10)
    expect(page.locator("#verdict")).to_have_text("normal")
    page.get_by_label("Remove", exact=True).check()
    page.mouse.click(*spam_pixel(page, 9, 6))
    expect(page.locator("#verdict")).to_have_text("spam")
    page.mouse.click(*spam_pixel(page, 1, 0))
    expect(page.locator(".point")).to_have_count(8)
    button(page, "Undo added and removed points").click()
    expect(page.locator(".point")).to_have_count(9)


def test_the_keyboard_does_everything_and_the_address_reproduces_it(page):
    def press(target, *keys):
        tab_to(page, target)
        for key in keys:
            page.keyboard.press(key)

    opened(page, "/explore")
    press(page.get_by_label("Neighbors, k"), "End")
    press(
        page.get_by_label("Points in each class"), "Home", "ArrowRight", "ArrowRight", "ArrowRight"
    )
    press(page.get_by_label("Spread"), "End")
    expect(page.locator("#spread-value")).to_have_text("5")
    before = page.locator(".point").first.get_attribute("transform")
    press(button(page, "New data"), "Enter")
    expect(page.locator(".point").first).not_to_have_attribute("transform", before)
    press(page.locator("[name=distance]"), "ArrowDown")
    press(page.get_by_label("Shade the regions"), "Space")
    press(page.get_by_label("Move star"), "ArrowRight")
    press(page.locator("#plot"), "Shift+ArrowLeft", "ArrowUp", "Enter", "ArrowUp")
    expect(page.locator("#position")).to_have_text("(185, 52)")
    expect(page.locator(".point")).to_have_count(17)
    expect(page).to_have_url(re.compile("star=185_52"))
    for setting in ("k=15", "points=8", "spread=5", "distance=manhattan", "add=185_51_0"):
        assert setting in page.url

    twin = page.context.new_page()
    opened(twin, page.url)
    expect(twin.locator("#regions")).to_have_attribute("href", re.compile("png"))
    for part in ("#regions", ".result"):
        expect(page.locator(part)).to_have_js_property(
            "outerHTML", twin.locator(part).evaluate("e => e.outerHTML")
        )


def test_a_bad_link_says_so_and_falls_back(page):
    opened(page, "/explore?k=99")
    expect(page.get_by_role("alert")).to_contain_text("15")


def test_the_screen_becomes_a_worksheet(page):
    opened(page, "/explore?data=random-email&k=3&points=5&star=20_20")
    label = page.locator("#verdict").inner_text()
    button(page, "Make this a worksheet").click()
    shows_page(page, "Spam or normal email?")
    (point,) = worksheets.solve(worksheets.load_text(page.input_value("#text")))["new_points"]
    assert (point["at"], point["votes"][0]["answer"]) == ([20, 20], label)


def test_students_open_the_teachers_view_and_nothing_more(page):
    opened(page, f"/explore?data={SPAM}&k=2")
    button(page, "Share with the class").click()
    consent = page.get_by_label("Let students open")
    expect(consent).not_to_be_checked()
    assert page.locator("#qr").evaluate("image => image.decode().then(() => image.naturalWidth)")
    assert_usable(page)
    link, student = page.locator("#class-link").inner_text(), page.context.new_page()
    opened(student, link)
    expect(student.get_by_role("heading", level=1)).to_have_text("Orange or grapefruit?")
    expect(student.get_by_role("navigation")).to_have_count(0)
    expect(button(student, "Make this a worksheet")).to_have_count(0)
    assert_usable(student)

    consent.check()
    expect(page.locator("#opens")).to_contain_text("what is on your screen")
    opened(student, link)
    assert student.locator(".result").inner_text() == page.locator(".result").inner_text()
    consent.uncheck()
    expect(page.locator("#opens")).to_contain_text("made-up data only")
    student.locator("#plot").press("ArrowLeft")
    expect(student.get_by_role("alert")).to_contain_text("not offered")
    expect(student.get_by_role("heading", level=1)).to_have_text("Orange or grapefruit?")
