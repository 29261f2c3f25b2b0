"""The game in a real Chromium, on loopback. Without one on the PATH, this is skipped."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from game.storage import journal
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
def browser():
    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=CHROMIUM))
        browser.close()


@pytest.fixture
def page(browser):
    return browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()


def sees(page, words):
    for _ in range(240):
        if words in (screen := page.evaluate(SCREEN)):
            return screen
        page.wait_for_timeout(50)
    pytest.fail(f"{words!r} never came:\n{screen}")


def place_of(page, words):
    rows = sees(page, words).split("\n")
    y, row = next((y, row) for y, row in enumerate(rows) if words in row)
    box, (wide, high) = page.locator(".xterm-screen").bounding_box(), page.evaluate(SIZE)
    across, down = (row.index(words) + 1.5) / wide, (y + 0.5) / high
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def click(page, words, button="left"):
    page.mouse.click(*place_of(page, words), button=button)


def press_through(page, *pages):
    for words in pages:
        sees(page, words)
        page.keyboard.press("Enter")


TO_THE_MINE = ("The dice give you", "Choose an heirloom", "suggested kit", "Restock")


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
    press_through(page, *TO_THE_MINE)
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
    assert (wide >= 68, high >= 22, box["width"] <= 600, box["y"] + box["height"] <= 360) == (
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


@pytest.mark.parametrize("size", [(390, 720), (720, 390)], ids=["upright", "sideways"])
def test_a_phone_plays_by_touch(serve, browser, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = browser.new_context(viewport=viewport, has_touch=True, is_mobile=True).new_page()
    page.goto(serve().url)
    page.touchscreen.tap(*place_of(page, "Type a seed"))
    assert "Seed: any text" not in sees(page, "▸s Type a seed")
    assert page.locator("#line").is_hidden()
    page.touchscreen.tap(*place_of(page, "Type a seed"))
    page.locator("#line input").fill("pasted-owl")
    page.locator("#line button").tap()
    for words in ("The dice give you", "Choose an heirloom", "suggested kit", "Restock"):
        sees(page, words)
        page.locator("#offers [data-key=enter]").tap()
    sees(page, "1/3")
    for _ in range(2):
        page.get_by_label("wait").tap()
    sees(page, " 2 rounds")
    assert page.locator("#line").is_hidden()
    assert page.evaluate("deepwickTerminal.options.fontSize") >= 14
    boxes = [button.bounding_box() for button in page.locator("#controls button").all()]
    assert len(boxes) > 10
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert all(
        b["x"] + b["width"] <= size[0] and b["y"] + b["height"] <= size[1] for b in boxes[:9]
    )


def test_a_lost_connection_is_shown_and_mends_itself(serve, page):
    page.add_init_script("""
        const Real = WebSocket;
        window.WebSocket = class extends Real {
            constructor(url) {
                super(window.cut ? url.replace("/ws", "/none") : url);
                window.live = this;
            }
        };
    """)
    page.goto(serve().url)
    sees(page, "New Sprint")
    page.keyboard.press("n")
    sees(page, "The dice give you")
    page.evaluate("window.cut = true; live.close(); deepwickTerminal.reset()")
    page.get_by_text("The connection was lost").wait_for()
    page.evaluate("window.cut = false")
    press_through(page, "The dice give you", "Choose an heirloom")
    assert page.locator("#trouble").is_hidden()


def test_two_visitors_race_onto_the_board(serve, browser, home):
    server, names = serve(), ["<b>Ada</b>", "Bo"]
    ada, bo = pages = [browser.new_context().new_page() for _ in names]
    for page, name in zip(pages, names, strict=True):
        page.goto(server.url)
        sees(page, "New Sprint")
        page.keyboard.press("o")
        click(page, "Your name")
        sees(page, "shown on this server's board")
        if page is bo:
            page.keyboard.type("<B>ADA</B>\n")
            sees(page, "Somebody else has that name")
            for _ in range(10):
                page.keyboard.press("Backspace")
        page.keyboard.type(f"{name}\n", delay=10)
        page.keyboard.press("Escape")
        sees(page, "New Sprint")
        page.keyboard.type("spasted-owl\n", delay=10)
        press_through(page, *TO_THE_MINE)
        sees(page, "1/3")
        page.keyboard.press("Q")
        press_through(page, "Give this run up?")
        sees(page, "gave up")
    board = bo.context.new_page()
    for _ in range(300):
        board.goto(f"{server.url}/board?seed=pasted-owl")
        if board.locator("bdi", has_text="Bo").count():
            break
        board.wait_for_timeout(100)
    assert set(board.locator("td bdi").all_inner_texts()) == set(names)
    board.locator("tr", has_text="Ada").get_by_text("race").click()
    sees(board, "The dice give you")
    headers = [journal.read(path).header for path in home.glob("visitors/*/runs/*/journal.jsonl")]
    assert ("Bo", True) in [(header.runner, header.practised) for header in headers]

    ada.keyboard.press("Escape")
    sees(ada, "New Sprint")
    ada.keyboard.press("b")
    click(ada, "pasted-owl")
    ada.mouse.move(*place_of(ada, "<b>Ada</b>"))
    sees(ada, "withdraw")
    ada.keyboard.press("w")
    press_through(ada, "off the board")
    ada.wait_for_timeout(200)
    board.goto(f"{server.url}/board?seed=pasted-owl")
    assert board.locator("td bdi").all_inner_texts() == ["Bo"]
