"""What moves a companion's loyalty, and what comes of it (NPC-8)."""

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm.village import hiring
from game.packs.occasions import PERSONAL, Occasion
from game.rules.npcs import MOST_LOYALTY, QUITS_AT
from game.world.sight import in_sight
from game.world.state.creatures import Duty, Follower, Monster
from game.world.tags import has_any
from game.world.world import World

_MOVES = {Occasion.HANGING_BACK: -1, Occasion.REJOINED: -1, Occasion.HEALED: 1}


def companions(world: World) -> list[Follower]:
    return [follower for follower in world.state.followers if follower.persona]


def shrinks_from(world: World, follower: Follower, foe: Monster) -> bool:
    """Unless it is loyal, it will not go for what it fears, if that is the greater of the two."""
    if not follower.persona or follower.loyalty > 0 or foe.hd <= follower.hd:
        return False
    return has_any(world, foe, (world.content.personas[follower.persona].fears,))


def move(context: Context, followers: list[Follower], why: Occasion, change: int) -> None:
    """Nothing moves one twice on a floor."""
    moved = []
    here = _on_this_floor(context, why)
    for follower in (follower for follower in followers if here not in follower.moved_by):
        follower.moved_by.append(here)
        after = max(-MOST_LOYALTY, min(MOST_LOYALTY, follower.loyalty + change))
        if after != follower.loyalty:
            moved.append(follower.name)
        follower.loyalty = after
    if moved:
        context.emit(events.LoyaltyMoved(tuple(moved), why, change))


def _on_this_floor(context: Context, why: str) -> str:
    return f"{context.state.depth}/{why}"


def hear(context: Context, happening: Happening) -> None:
    world, who, occasion = context.world, happening.who, happening.occasion
    if not (party := companions(world)):
        return
    if occasion is Occasion.ARRIVAL and not world.underground:
        for follower in party:
            follower.moved_by = []
    elif occasion is Occasion.DEATH and isinstance(who, Follower) and who.name:
        for follower in party:
            context.occur(Occasion.MOURNS, follower, who)
        move(context, party, occasion, -1)
    elif change := _MOVES.get(occasion):
        move(context, [f for f in party if f is who or occasion not in PERSONAL], occasion, change)
    elif occasion is Occasion.WOUNDED and isinstance(who, Follower) and who in party:
        _fall_back(context, who)
    elif occasion in (Occasion.SIGHT, Occasion.ROUND):
        _take_fright(context, party)
    _please(context, party, happening)
    for follower in party if world.safe and context.state.sheltered else ():
        if follower.loyalty <= QUITS_AT:
            context.emit(events.Quit(context.who(follower)))
            context.occur(Occasion.LEAVES, follower)
            hiring.part_with(context, follower, for_good=True)


def _fall_back(context: Context, follower: Follower) -> None:
    """Until the fight ends, or they are given another order."""
    if context.state.fight and not (follower.dead or follower.keeps_out_of_fights):
        follower.duty, follower.mark = Duty.FALL_BACK, None
        context.emit(events.FellBack(context.who(follower)))


def _please(context: Context, party: list[Follower], happening: Happening) -> None:
    """With what the hero does."""
    world = context.world
    for word in happening.words if happening.who is world.hero else ():
        pleased = [f for f in party if world.content.personas[f.persona].likes is word]
        for follower in pleased:
            if _on_this_floor(context, word) not in follower.moved_by:
                context.occur(Occasion.PLEASED, follower)
        move(context, pleased, word, 1)


def _take_fright(context: Context, party: list[Follower]) -> None:
    """Once in a run for each, at the first sight of a hunter that they fear."""
    world = context.world
    for follower in (follower for follower in party if not follower.was_afraid):
        feared = (m for m in world.hunters if shrinks_from(world, follower, m))
        if foe := next((monster for monster in feared if in_sight(world, monster)), None):
            follower.was_afraid = True
            context.occur(Occasion.AFRAID, follower, foe)
