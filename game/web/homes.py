"""Visitors' homes, and the cookies that lead to them."""

import hashlib
import hmac
import re
import secrets
import shutil
from pathlib import Path

from game.storage.files import cannot_read, cannot_write

_COOKIE = re.compile(r"([0-9a-f]{32})\.([0-9a-f]{32})")


class Homes:
    """A cookie is a random number and its signature, so none need be stored until it is used."""

    def __init__(self, folder: Path, most: int) -> None:
        self._folder, self._most = folder, most
        self._key = _key_in(folder)
        self.cookie_name = f"deepwick-{self._signed('name')[:8]}"
        """Two servers on one machine share their cookies, and must not overwrite each other's."""

    def new_cookie(self) -> str:
        number = secrets.token_hex(16)
        return f"{number}.{self._signed(number)}"

    def of(self, cookie: str) -> Path | None:
        """None unless this server gave the cookie out. The name does not give the cookie away."""
        parts = _COOKIE.fullmatch(cookie)
        if not (parts and hmac.compare_digest(parts[2], self._signed(parts[1]))):
            return None
        return self._folder / hashlib.sha256(cookie.encode()).hexdigest()[:32]

    def has_room_for(self, home: Path | None) -> bool:
        made = (path for path in self._folder.iterdir() if path.is_dir())
        return bool(home and home.is_dir()) or sum(1 for _ in made) < self._most

    def give_up_if_unused(self, home: Path) -> None:
        """A home with no run in it is no home."""
        if not (any(home.glob("runs/*")) or any(home.glob("replays/*"))):
            shutil.rmtree(home, ignore_errors=True)

    def _signed(self, text: str) -> str:
        return hmac.digest(self._key, text.encode(), "sha256").hex()[:32]


def _key_in(folder: Path) -> bytes:
    """It is made once, in a folder that only its owner can read."""
    path = folder / "key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (path.exists() and path.stat().st_size):
            path.write_text(secrets.token_hex(32), "ascii")
    except OSError as error:
        raise cannot_write(path, error) from error
    try:
        return path.read_bytes()
    except OSError as error:
        raise cannot_read(path, error) from error
