"""The game in a real Chromium, on loopback. Without one on the PATH, this is skipped."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from game.storage.replays import replay

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")

SCREEN = """() => {
    const rows = window.deepwickTerminal?.buffer.active;
    const row = (_, y) => rows.getLine(y).translateToString();
    return rows ? Array.from({ length: rows.length }, row).join("\\n") : "";
}"""
SIZE = "() => [deepwickTerminal.cols, deepwickTerminal.rows]"


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
        yield context.new_page()
        browser.close()


def sees(page, words):
    for _ in range(1200):
        if words in (screen := page.evaluate(SCREEN)):
            return screen
        page.wait_for_timeout(50)
    pytest.fail(f"{words!r} never came:\n{screen}")


def click(page, words, button="left"):
    rows = sees(page, words).split("\n")
    y, row = next((y, row) for y, row in enumerate(rows) if words in row)
    box, (wide, high) = page.locator(".xterm-screen").bounding_box(), page.evaluate(SIZE)
    across, down = (row.index(words) + 1.5) / wide, (y + 0.5) / high
    page.mouse.click(
        box["x"] + across * box["width"], box["y"] + down * box["height"], button=button
    )


def test_a_visitor_plays_reloads_resumes_and_downloads_the_replay(serve, page):
    server, fetched, faults = serve(), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(server.url)
    sees(page, "New Sprint")
    page.keyboard.press("s")
    sees(page, "Seed: any text")
    page.evaluate("navigator.clipboard.writeText('pasted-owl')")
    page.keyboard.press("Control+v")
    sees(page, "pasted-owl")
    page.keyboard.press("Enter")
    for words in ("The dice give you", "Choose an heirloom", "suggested kit", "Restock"):
        sees(page, words)
        page.keyboard.press("Enter")
    sees(page, "1/3")
    page.keyboard.type("...", delay=250)
    sees(page, " 3 rounds")

    page.reload()
    assert "pasted-owl" in sees(page, " 3 rounds")
    page.keyboard.press(".")
    sees(page, " 4 rounds")

    page.evaluate("addEventListener('contextmenu', e => window.noMenu = e.defaultPrevented)")
    page.keyboard.press("@")
    click(page, "Hit Dice", button="right")
    sees(page, "explore")
    assert page.evaluate("window.noMenu")

    page.set_viewport_size({"width": 600, "height": 360})
    page.wait_for_timeout(500)
    (wide, high), box = page.evaluate(SIZE), page.locator(".xterm-screen").bounding_box()
    assert (wide >= 80, high >= 24, box["width"] <= 600, box["y"] + box["height"] <= 360) == (
        (True,) * 4
    )

    page.keyboard.press("Q")
    click(page, "yes")
    sees(page, "gave up")
    page.goto(f"{server.url}/downloads")
    with page.expect_download() as download:
        page.get_by_text("pasted-owl.dwr").click()
    assert replay.read(download.value.path()).entries[-1].ending == "died"
    assert (faults, [url for url in fetched if not url.startswith(server.url)]) == ([], [])
