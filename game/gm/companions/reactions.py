"""How companions take what a command has brought, and the record of those who are gone."""

from game.engine import events, terrain_changes
from game.engine.context import Context
from game.gm.companions import lines, loyalty, quests
from game.packs.definitions import RuleTag
from game.world.creatures import Follower
from game.world.sight import monsters_in_sight
from game.world.state import Parting

_FATES: dict[type[events.Event], str] = {
    events.Died: "died",
    events.Deserted: "ran",
    events.Parted: "dismissed",
    events.Quit: "quit",
    events.LeftBehind: "left",
}


def react(context: Context, before: list[Follower], depth: int, deepest: int) -> None:
    """``before`` is the party as the command began, and the depths are as they were then."""
    world, state = context.world, context.state
    if not context.events:
        return
    if not state.ending:
        news = list(context.events)
        quests.hand_over_keepsakes(context)
        loyalty.take_note(context, news)
        if state.tally.deepest > deepest and world.underground:
            quests.on_a_new_floor(context)
        _speak(context, news)
    _record_partings(context, {follower.id: follower for follower in before}, depth)


def _speak(context: Context, news: list[events.Event]) -> None:
    world = context.world
    party = {follower.id: follower for follower in loyalty.companions(world)}
    dealer = None
    for event in news if party else ():
        speakers, occasion = list(party.values()), ""
        match event:
            case events.Hired(who=who) if who.id in party:
                lines.say(context, party[who.id], "hired", urgent=not context.has(events.Spoke))
            case events.Attacked(who=who):
                dealer = party.get(who.id)
            case events.Died(who=who) if who.friend and who.name:
                occasion = "mourns"
            case events.Died() if dealer:
                speakers, occasion = [dealer], "kills"
            case events.Harmed(who=who, harm=harm) if who.id in party and harm.wounds:
                speakers, occasion = [party[who.id]], "wounded"
            case events.Arrived(depth=depth) if depth > 1 and not context.has(events.KeepsakeNear):
                occasion = "deeper"
            case events.Roused():
                occasion = "prize"
        for speaker in speakers if occasion else ():
            lines.say(context, speaker, occasion)
    foes = [m for m in monsters_in_sight(world) if m in world.hunters] if party else []
    for follower in party.values():
        if any(loyalty.shrinks_from(world, follower, foe) for foe in foes):
            lines.say(context, follower, "afraid", urgent=True)


def _record_partings(context: Context, before: dict[int, Follower], depth: int) -> None:
    state = context.state
    for event in list(context.events):
        who = getattr(event, "who", None)
        if not (isinstance(who, events.Who) and who.friend and who.name):
            continue
        if isinstance(event, events.Hired | events.Rejoined):
            state.partings = [gone for gone in state.partings if gone.name != who.name]
        elif (how := _FATES.get(type(event))) and (follower := before.get(who.id)):
            state.partings.append(
                Parting(follower.name, follower.persona, how, depth, follower.content)
            )
            if how == "died" and not follower.partner:
                _mourn(context, who, follower, depth)


def _mourn(context: Context, who: events.Who, follower: Follower, depth: int) -> None:
    world = context.world
    context.emit(events.Mourned(who, follower.persona))
    here = world.underground and depth == context.state.depth
    if here and world.village.grave and RuleTag.GROUND in world.map.terrain(follower.pos).tags:
        terrain_changes.lay(context, [follower.pos], world.village.grave)
