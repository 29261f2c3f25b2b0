"""Words that released packs use for occasions, put into today's as an entry is read."""

from typing import Any

from game.packs.reading.spelling import as_id, as_key

CAUSES = {"killing": "kill", "light": "flame", "dark": "gloom"}
"""A move's ``when``. There, light and dark have always meant a whole turn spent so."""
LIKINGS = {"blood": "rout"}
LINES = {"kills": "kill", "dying": "death"}


def of_a_move(keys: dict[str, Any]) -> dict[str, Any]:
    return keys | _renamed(keys, "when", CAUSES)


def of_a_persona(keys: dict[str, Any]) -> dict[str, Any]:
    keys = keys | _renamed(keys, "likes", LIKINGS)
    if isinstance(says := keys.get("says"), dict):
        keys["says"] = {LINES.get(as_key(word), word): line for word, line in says.items()}
    return keys


def _renamed(keys: dict[str, Any], key: str, words: dict[str, str]) -> dict[str, str]:
    word = as_id(str(keys.get(key)))
    return {key: words[word]} if word in words else {}
