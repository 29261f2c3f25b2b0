"""Taking one aid from a bot. It then plays its next wish, and so adapts as well as it can."""

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.definitions import ItemKind
from game.play.commands import Command, Hire, Talk, Throw, Toss, Use
from game.play.view import View
from game.rules.npcs import Topic
from game.tools.bots.base import Wishes
from game.tools.bots.policies import Aid


def going_without(aid: Aid, content: Content, view: View, wishes: Wishes) -> Wishes:
    """Position is not a kind of command, so ``tactics`` leaves that out by itself."""
    for wish in wishes:
        if aid is Aid.PUSH and hasattr(wish, "push"):
            yield replace(wish, push=0)
        elif not _takes(aid, content, view, wish):
            yield wish


def _takes(aid: Aid, content: Content, view: View, wish: Command) -> bool:
    match aid, wish:
        case Aid.ITEMS, Use(item=used):
            kinds = (i.kind for member in view.party for i in member.inventory if i.id == used)
            gear = content.items[next(kinds)]
            return bool(wish.x) or gear.kind not in (ItemKind.ARMOR, ItemKind.LIGHT)
        case Aid.HIRELINGS, Talk(topic=topic):
            return topic in (Topic.RECRUIT, Topic.FREE)
        case (Aid.ITEMS, Throw() | Toss()) | (Aid.TALK, Talk()) | (Aid.HIRELINGS, Hire()):
            return True
    return False
