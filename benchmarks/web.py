"""How fast the browser app answers: the editor, the explorer, and a class dragging at once.

Run it with `python benchmarks/web.py`. It needs Chromium on the PATH.
"""

import asyncio
import random
import re
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from browsing import chromium_path
from served import SHARED, served

HEAD = ("From", "To", "Median (ms)", "95th percentile (ms)", "Samples")
STUDENTS, MOVES_A_SECOND, SECONDS = 35, 60, 5
HEAVIEST = "points=40&k=15&regions=1"
# Resolves with the time from the next `event` to the frame after `selector` changes.
_STOPWATCH = """([event, selector]) => { window.lap = new Promise((resolve) => {
  addEventListener(event, ({ timeStamp }) => new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - timeStamp));
  }).observe(document.querySelector(selector), { childList: true }), { once: true, capture: true });
}); }"""


def _row(start, end, times):
    late = quantiles(times, n=20, method="inclusive")[-1]
    return (start, end, f"{median(times):.0f}", f"{late:.0f}", f"{len(times):,}")


def _lap(page, event, selector, action, *arguments):
    page.evaluate(_STOPWATCH, [event, selector])
    action(*arguments)
    return page.evaluate("window.lap")


def _typing(page, link):
    page.goto(f"{link}/write#lesson:SP-CS-016")
    page.wait_for_selector("#pages img")
    page.locator("#text").press("Control+Home")
    for key in ("ArrowDown", "ArrowDown", "End"):  # to the title
        page.keyboard.press(key)
    return [_lap(page, "keydown", "#pages", page.keyboard.press, key) for key in "abcdefghij" * 2]


def _dragging(page, link):
    page.goto(f"{link}/explore?{HEAVIEST}")
    page.wait_for_selector("#regions[href]")
    box = page.locator("#plot .border").bounding_box()
    x, y = box["x"], box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.wait_for_timeout(300)
    steps = (x + box["width"] * step / 60 for step in range(1, 60))
    return [_lap(page, "pointermove", "#neighbors", page.mouse.move, to, y) for to in steps]


async def _student(address, query, times):
    """Asks as the page does: once a frame, and never twice at once."""
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    rng, end = random.Random(query), perf_counter() + SECONDS
    while (start := perf_counter()) < end:
        path = f"/api/answer?{query}&star={rng.randint(120, 270)}_{rng.randint(0, 100)}"
        writer.write(f"GET {path} HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200"):
            raise SystemExit(head.decode())
        await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        times.append(1000 * (perf_counter() - start))
        await asyncio.sleep(start + 1 / MOVES_A_SECOND - perf_counter())
    writer.close()


async def _whole_class(link, settings):
    times = []
    queries = (f"{settings}&seed={seat}" for seat in range(STUDENTS))  # each has their own data
    await asyncio.gather(*(_student(urlsplit(link), query, times) for query in queries))
    return times


def measure():
    """The rows under `HEAD`."""
    with TemporaryDirectory() as folder, served(Path(folder), *SHARED) as app:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium_path())
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            rows = [
                _row("Last key, editing SP-CS-016", "new pages", _typing(page, app.link)),
                _row("Star moved, 80 points, k = 15", "new answer", _dragging(page, app.link)),
            ]
        for name, settings in (
            ("40 points, k = 5", "k=5"),
            ("80 points, k = 15", HEAVIEST),
            ("80 points, k = 15, scaled", f"{HEAVIEST}&scaling=min-max"),
        ):
            times = asyncio.run(_whole_class(app.class_link, settings))
            rows.append(_row(f"{STUDENTS} students dragging, {name}", "reply", times))
    return rows


if __name__ == "__main__":
    for row in (HEAD, ["---"] * len(HEAD), *measure()):
        print(f"| {' | '.join(row)} |")
