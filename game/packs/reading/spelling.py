"""The other ways that people write a key or an id."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache


def spelt(word: str) -> str:
    """In lower case, and with the spellings that the ids and keys use."""
    word = unicodedata.normalize("NFC", word.strip()).lower()
    return word.replace("colour", "color").replace("armour", "armor")


@lru_cache(maxsize=4096)
def as_key(word: str) -> str:
    return spelt(word).replace("-", "_").replace(" ", "_").replace("license", "licence")


def as_id(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip()).lower()


def qualified(name: str, pack_id: str) -> str:
    """An id with the pack whose it is, as in ``rat@bog``. It is fit for a command or a file."""
    return name + "@" + re.sub(r"[^\w-]", "-", pack_id)


def unqualified(name: str) -> str:
    return name.partition("@")[0]


def as_meant(name: str, pack_ids: Iterable[str], known: Collection[str]) -> str:
    """The full id for one that is typed beside these packs. Theirs comes before the core's."""
    own = (qualified(name, pack_id) for pack_id in pack_ids)
    return next((full for full in own if full in known), name.removesuffix("@core"))
