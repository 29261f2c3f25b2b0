"""Characters that a terminal or a document obeys and does not show, in packs, seeds and names."""

import re

_UNRULY = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Controls, line breaks, changes of direction and bytes that were not text.

They are listed, because what ``str.isprintable`` allows changes with each Python.
"""


def is_unruly(text: str) -> bool:
    return bool(_UNRULY.search(text))


def tamed(text: str) -> str:
    """With a question mark for each. Old saves and others' replays may hold them."""
    return _UNRULY.sub("?", text)
