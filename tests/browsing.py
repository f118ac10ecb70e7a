"""Fixtures that drive the app in Chromium, at laptop and at phone width."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from served import SHARED, served

SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 700}},
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
}
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
expect.set_options(timeout=20_000)


def chromium_path():
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


@pytest.fixture(scope="module")
def browser():
    if not (program := chromium_path()):
        pytest.skip(f"none of {', '.join(_PROGRAMS)} is on the PATH")
    with sync_playwright() as playwright:
        # Chromium's headless mode has no print dialog, so this is the whole browser, unseen.
        yield playwright.chromium.launch(
            executable_path=program, headless=False, args=["--ozone-platform=headless"]
        )


@pytest.fixture(scope="module")
def app(browser, tmp_path_factory):
    with served(tmp_path_factory.mktemp("app"), *SHARED) as running:
        yield running


@pytest.fixture(params=SCREENS)
def page(request, browser, app):
    """A new visitor's tab. A script error, a missing file or an outside request fails the test."""
    context, faults = browser.new_context(base_url=app.link, **SCREENS[request.param]), []
    own = (app.link, app.class_link, "data:", "blob:", "file:", "chrome")
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
    context.on("response", lambda got: got.status == 404 and faults.append(got.url))
    yield context.new_page()
    context.close()
    assert not faults, faults


def assert_usable(page):
    """No finding of axe-core at any level, and nothing wider than the screen."""
    violations = Axe().run(page).response["violations"]
    assert not violations, [(each["id"], each["nodes"][0]["html"][:200]) for each in violations]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def tab_to(page, target):
    """Reach an element with the Tab key alone."""
    for _ in range(80):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab never reached {target}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def shows_page(page, words):
    """Wait for a preview whose first page has these words."""
    expect(page.locator("#pages img").first).to_have_attribute("alt", re.compile(re.escape(words)))
