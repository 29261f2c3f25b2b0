"""The other ways that people write a key or an id."""

import unicodedata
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
