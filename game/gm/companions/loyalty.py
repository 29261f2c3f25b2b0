"""What moves a companion's loyalty, and what comes of it (NPC-8)."""

from collections.abc import Iterator

from game.engine import events
from game.engine.context import Context
from game.gm.companions import lines
from game.gm.village import hiring
from game.packs.definitions import Liking
from game.rules.npcs import DEVOTED_AT, MOST_LOYALTY, QUITS_AT
from game.world.creatures import Follower, Monster
from game.world.tags import has_any
from game.world.world import World


def companions(world: World) -> list[Follower]:
    return [follower for follower in world.state.followers if follower.persona]


def shrinks_from(world: World, follower: Follower, foe: Monster) -> bool:
    """It will defend itself against what it fears, but only the devoted will go for it."""
    if not follower.persona or follower.loyalty >= DEVOTED_AT:
        return False
    return has_any(world, foe, (world.content.personas[follower.persona].fears,))


def move(context: Context, followers: list[Follower], why: str, change: int) -> None:
    moved = []
    here = _on_this_floor(context, why)
    for follower in (follower for follower in followers if here not in follower.moved_by):
        follower.moved_by.append(here)
        after = max(-MOST_LOYALTY, min(MOST_LOYALTY, follower.loyalty + change))
        moved += [follower.name] * (after != follower.loyalty)
        follower.loyalty = after
    if moved:
        context.emit(events.LoyaltyMoved(tuple(moved), why, change))


def _on_this_floor(context: Context, why: str) -> str:
    return f"{context.state.depth}/{why}"


def take_note(context: Context, news: list[events.Event]) -> None:
    world, party = context.world, companions(context.world)
    for event in news:
        match event:
            case events.Arrived() if not world.underground:
                for follower in party:
                    follower.moved_by = []
            case events.StoodBack(fleeing=False):
                move(context, party, "hung-back", -1)
            case events.Died(who=who) if who.friend and who.name:
                move(context, party, "death", -1)
            case events.Rejoined(who=who):
                move(context, [f for f in party if f.id == who.id], "left", -1)
            case events.Healed(who=who) if who.friend and not who.hero:
                move(context, [f for f in party if f.id == who.id], "healed", 1)
        for liking in _pleases(event):
            pleased = [f for f in party if world.content.personas[f.persona].likes is liking]
            for follower in (
                f for f in pleased if _on_this_floor(context, liking) not in f.moved_by
            ):
                lines.say(context, follower, "pleased")
            move(context, pleased, liking, 1)
    for follower in party if world.safe else ():
        if follower.loyalty <= QUITS_AT:
            lines.say(context, follower, "leaves", urgent=True)
            context.emit(events.Quit(context.who(follower)))
            hiring.part_with(context, follower, for_good=True)


def _pleases(event: events.Event) -> Iterator[Liking]:
    match event:
        case events.Banked() if event.gold:
            yield Liking.GOLD
        case events.MoraleRolled(who=who, broke=True) if not who.friend:
            yield Liking.BLOOD
        case events.Talked(agreed=True) | events.Surrendered() | events.Bargained():
            yield Liking.MERCY
        case events.Outwitted() | events.MoveAverted():
            yield Liking.WITS
        case events.SpellCast(who=who, worked=True) | events.Used(who=who) if who.hero:
            yield Liking.MAGIC
