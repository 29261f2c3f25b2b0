"""What can be done with the rival company short of a fight: pay, join or rob it (RIVAL-3)."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.places import terrain_changes
from game.engine.rolling import edge, roll
from game.engine.things import light, who_carries
from game.gm.npcs import reaction
from game.packs.occasions import Occasion
from game.rules.npcs import Reaction, Topic
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge, starter_wins
from game.world.grid.geometry import distance
from game.world.state.creatures import ASLEEP, HUNTING, Follower, Monster, Npc, Role
from game.world.state.items import Item
from game.world.state.rivals import Rivals, RivalStage
from game.world.world import World

FOR_THE_PRIZE = 8
"""Times their usual price."""


def rivals_of(world: World, monster: Monster) -> Rivals | None:
    return world.state.rivals if world.group(monster).rival else None


def can_be_robbed(world: World, rivals: Rivals, monster: Monster) -> bool:
    beside = distance(monster.pos, world.hero.pos) == 1
    unwary = (
        monster.mind.mood is not HUNTING and Topic.ROB not in world.group(monster).dealings.heard
    )
    return beside and bool(rivals.sack) and unwary


def can_be_paid(world: World, rivals: Rivals, monster: Monster) -> bool:
    at_stake = world.rivals_have_prize or (world.homeward_bound and not rivals.placated)
    return not world.group(monster).bloodied and (at_stake or rivals.stage is RivalStage.DELVING)


def would_join(world: World, monster: Monster) -> bool:
    civil = world.group(monster).reaction is not Reaction.HOSTILE
    return civil and not (world.homeward_bound or world.rivals_have_prize)


def price(world: World, rivals: Rivals) -> int:
    rate = world.content.companies[rivals.company].price
    if world.homeward_bound or world.rivals_have_prize:
        return rate * world.mode.floors * FOR_THE_PRIZE
    return rate * rivals.depth


def pay(context: Context, rivals: Rivals, monster: Monster) -> None:
    """They give up the prize, or let it by, or else leave the floor to the hero."""
    world = context.world
    if world.group(monster).reaction in (Reaction.HOSTILE, Reaction.UNFRIENDLY):
        reaction.change(context, monster, Reaction.INDIFFERENT)
    world.group(monster).pursuing = False
    rivals.placated = world.homeward_bound or world.rivals_have_prize
    rivals.wants, rivals.turns, rivals.errands = None, 0, 0
    if world.rivals_have_prize:
        _hand_over(context, rivals)
    elif rivals.stage is RivalStage.DELVING and rivals.depth < world.mode.floors:
        rivals.stage = RivalStage.LEAVING


def join(context: Context, rivals: Rivals) -> None:
    world = context.world
    for monster in world.members(rivals.group):
        partner = Follower(
            **{name: getattr(monster, name) for name in Npc.__struct_fields__},
            role=Role.PET,
            morale=world.species(monster).morale,
            partner=True,
        )
        world.floor.monsters.remove(monster)
        monster.dead = True
        context.state.followers.append(partner)
    rivals.stage, rivals.pos, rivals.wants = RivalStage.PARTNERS, None, None
    context.emit(events.RivalsJoined(rivals.company))
    context.occur(Occasion.HIRED, None, about=world.content.companies[rivals.company])


def robbing_edge(world: World, monster: Monster) -> Edge:
    buffs = {"asleep": monster.mind.mood is ASLEEP, "shadows": not light.has_flame(world)}
    return edge(world, (Check.SNEAK,), buffs, {"haste": world.state.hurrying}, against=monster)


def rob(context: Context, rivals: Rivals, monster: Monster, pushes: int) -> None:
    """An opposed DEX roll, for the best thing in their sack. Failing starts a fight."""
    world, hero = context.world, context.world.hero
    world.group(monster).dealings.heard.append(Topic.ROB)
    reasons = robbing_edge(world, monster).pushed(pushes)
    ours = roll(context, hero, "sneak", world.score(hero, Attribute.DEX), reasons)
    theirs = roll(context, monster, "watch", world.score(monster, Attribute.DEX), NO_EDGE)
    if starter_wins(ours.total, theirs.total):
        context.emit(events.Lifted(rivals.company, what(_best(world, rivals)), ours, theirs))
        context.occur(Occasion.THEFT, hero, monster, about=world.content.companies[rivals.company])
        _hand_over(context, rivals)
    else:
        context.emit(events.Lifted(rivals.company, None, ours, theirs))
        reaction.provoke(context, monster, hero, treachery=True)


def _best(world: World, rivals: Rivals) -> Item:
    return max(rivals.sack, key=lambda item: (world.is_prize(item), item.value))


def _hand_over(context: Context, rivals: Rivals) -> None:
    """What does not fit in a pack lands at the hero's feet."""
    world = context.world
    rivals.sack.remove(item := _best(world, rivals))
    if carrier := who_carries.carrier_for(world, world.gear(item)):
        carrier.inventory.append(item)
        context.emit(events.Gained(context.who(carrier), what(item)))
        context.occur(Occasion.TAKE, carrier, item=item)
    else:
        context.emit(events.Dropped(context.who(world.hero), what(item), forced=True))
        terrain_changes.land(context, item, world.hero.pos)
