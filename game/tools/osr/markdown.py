"""A text, in Markdown or with none, as plain lines. Tables and YAML in it are read on the way."""

import re
from collections.abc import Iterator
from contextlib import suppress

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from game.tools.osr import records
from game.tools.osr.blocks import Block, Field, Stat, plain, stat_named

# A pasted page is full of indents, numbers and rules that are not meant as Markdown.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_PARSER.disable(["code", "list", "lheading", "reference"])
_BULLET = re.compile(r"^(?:(?:[*•▶►-]|\d+[.)]) )+")


class SourceLine(Struct):
    number: int
    text: str = ""
    heading: int = 0
    """Its level, if it is one."""
    opens_paragraph: bool = False
    fields: list[Field] = []
    """Those of a table's row, which need no splitting."""
    blocks: list[Block] = []
    """Whole blocks, from a table of monsters or from YAML."""


def lines_of(text: str) -> Iterator[SourceLine]:
    for node in SyntaxTreeNode(_PARSER.parse(text)).walk():
        start = node.map[0] + 1 if not node.is_root and node.map else 0
        if node.type == "heading":
            title = _words(node)
            if stat_named(f"# {title.partition(':')[0]}") and ":" in title:
                yield SourceLine(start, f"# {title}")  # As in "# Attacks: 2".
            else:
                yield SourceLine(start, title, heading=int(node.tag[1]))
        elif node.type == "paragraph":
            yield from _paragraph(start, "".join(_pieces(node.children[0].token)))
        elif node.type == "fence":
            yield from _fence(start + 1, node.content)
        elif node.type == "table":
            rows = [row for part in node.children for row in part.children]
            yield from _table([((r.map or (0,))[0] + 1, [*map(_words, r.children)]) for r in rows])


def _pieces(inline: Token | None) -> Iterator[str]:
    for token in (inline and inline.children) or ():
        if token.type in ("softbreak", "hardbreak"):
            yield "\n"
        elif token.type != "image":
            yield re.sub(r"(?i)<br ?/?>", ", ", re.sub(r"(?i)<br ?/?>\s*$", "", token.content))


def _words(node: SyntaxTreeNode) -> str:
    return plain("".join(_pieces(node.children[0].token))) if node.children else ""


def _paragraph(start: int, text: str) -> Iterator[SourceLine]:
    opens = True
    for number, raw in enumerate(text.split("\n"), start):
        line = plain(raw.replace("|", ";") if raw.count("|") > 1 else raw).strip("; ")
        if re.search(r"[^\W_]", line):
            yield SourceLine(
                number, _BULLET.sub("", line), opens_paragraph=opens or bool(_BULLET.match(line))
            )
            opens = False
        else:
            opens = True


def _fence(start: int, text: str) -> Iterator[SourceLine]:
    """YAML that is broken can still be read as a field to a line."""
    blocks = (
        records.from_json(text, start) if records.is_json(text) else records.from_csv(text, start)
    )
    with suppress(records.UnreadableError):
        if not blocks and len(re.findall(r"(?im)^name:", text)) == 1:
            blocks = records.from_yaml(text, start)
    if blocks:
        yield SourceLine(start, blocks=blocks)
    else:
        yield from _paragraph(start, text)


def _table(rows: list[tuple[int, list[str]]]) -> Iterator[SourceLine]:
    """A monster to a row, a field to a row, or a monster to a column."""
    (start, heading), body = rows[0], rows[1:]
    if records.is_heading(heading) and not any(cell[:1].isdigit() for cell in heading[1:]):
        yield SourceLine(start, blocks=records.from_rows(heading, body))
    elif len(heading) > 2 and _has_a_monster_to_a_column([cells for _, cells in rows]):
        columns = list(zip(*(cells for _, cells in rows), strict=True))
        keys = ["name", *columns[0][1:]]
        yield SourceLine(start, blocks=records.from_rows(keys, ((start, c) for c in columns[1:])))
    else:
        for number, cells in rows:
            pairs = zip(cells[::2], [*cells[1::2], ""], strict=False)
            fields = [Field(stat_named(k) or Stat.OTHER, k.strip(":"), v) for k, v in pairs if k]
            if any(stat_named(field.label) for field in fields):
                yield SourceLine(number, fields=fields)
            elif any(cells) and number != start:
                yield SourceLine(number, "; ".join(filter(None, cells)) + ".")


def _has_a_monster_to_a_column(rows: list[list[str]]) -> bool:
    labelled_once = not any(stat_named(cells[2]) for cells in rows)
    return labelled_once and records.is_heading([cells[0] for cells in rows[1:]])
