"""TOML laid out as an author would write it."""

import textwrap
from collections.abc import Iterable
from typing import Any

import tomli_w

_WIDTH = 100


def comment(paragraphs: Iterable[str]) -> list[str]:
    return [f"# {line}" for text in paragraphs for line in textwrap.wrap(text, _WIDTH - 2)]


def entry(kind: str, name: str, keys: dict[str, Any], tall: Iterable[str] = ()) -> list[str]:
    """The lists that are named in ``tall`` get a line for each part."""
    lines = [tomli_w.dumps({kind: {name: {}} if name else {}}).strip()]
    for key, value in keys.items():
        if key in tall:
            lines += [f"{key} = [", *(f"  {_inline(part)}," for part in value), "]"]
        else:
            lines.append(pair(key, value))
    return lines


def pair(key: str, value: Any) -> str:
    return tomli_w.dumps({key: 0}).removesuffix("0\n") + _inline(value)


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(pair(key, part) for key, part in value.items())} }}"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").strip()
