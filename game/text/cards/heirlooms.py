"""Which heirlooms work together, in words."""

from collections.abc import Collection

from game.packs.content import Content
from game.packs.definitions import Heirloom
from game.packs.heirloom_links import partners
from game.text.templates import listed, messages, say


def works_with(content: Content, heirloom: Heirloom, held: Collection[str]) -> str:
    """Those of the held that it works with. Empty if there are none."""
    found = [
        say("heirloom.partner", name=content.items[name].name, links=listed([*map(_link, links)]))
        for name, links in partners(content, heirloom).items()
        if name in held
    ]
    return say("heirloom.works_with", partners=listed(found)) if found else ""


def all_partners(content: Content, heirloom: Heirloom) -> str:
    by_link: dict[str, list[str]] = {}
    for name, links in partners(content, heirloom).items():
        by_link.setdefault(links[0], []).append(content.items[name].name)
    groups = [say("heirloom.group", link=_link(x), names=", ".join(by_link[x])) for x in by_link]
    return say("heirloom.all_partners", groups="; by ".join(groups)) if groups else ""


def _link(link: str) -> str:
    known = link in messages()["link"] and link != "tag"
    return say(f"link.{link}") if known else say("link.tag", tag=link)
