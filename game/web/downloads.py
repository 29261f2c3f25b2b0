"""The files that a visitor can take away, and the page that lists them."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from game.storage.files import REPLAY_SUFFIX

_KINDS = {REPLAY_SUFFIX: "replay", ".txt": "account", ".lss": "splits for LiveSplit"}
_NONE_YET = "<p>Each run that ends leaves a replay here, and an account to share.</p>"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Deepwick: downloads</title>
<link rel="stylesheet" href="/page/style.css">
<link rel="icon" href="/page/candle.svg">
<main class="downloads"><h1>Downloads</h1>{}</main>
"""


def files_in(home: Path) -> dict[str, Path]:
    """By name, the latest first. A request only ever chooses among these."""
    found = (path for path in (home / "replays").glob("*") if path.suffix in _KINDS)
    return {path.name: path for path in sorted(found, reverse=True)}


def page(files: dict[str, Path]) -> str:
    rows = "".join(
        f'<li><a href="/downloads/{quote(name)}">{escape(name)}</a> {_KINDS[path.suffix]}</li>'
        for name, path in files.items()
    )
    return _PAGE.format(f"<ul>{rows}</ul>" if rows else _NONE_YET)
