"""A monster as TOML, laid out as an author would write it."""

import textwrap
from collections.abc import Iterable
from typing import Any

import tomli_w

_WIDTH = 100


def comment(paragraphs: Iterable[str]) -> list[str]:
    return [f"# {line}" for text in paragraphs for line in textwrap.wrap(text, _WIDTH - 2)]


def entry(name: str, keys: dict[str, Any]) -> list[str]:
    lines = [tomli_w.dumps({"monster": {name: {}}}).strip()]
    for key, value in keys.items():
        if key == "abilities":
            lines += ["abilities = [", *(f"  {_inline(part)}," for part in value), "]"]
        else:
            lines.append(f"{key} = {_inline(value)}")
    return lines


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(part)}' for key, part in value.items())} }}"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").strip()
