"""A day's rest (TIME-3)."""

from game.engine import events, harm
from game.engine.context import Context
from game.gm.village.hiring import pay_wages, replace_oldest_candidate
from game.packs.occasions import Occasion
from game.rules.time import DAY
from game.world.state.creatures import Creature, Follower, Hero, Npc
from game.world.world import World


def why_no_rest(world: World) -> str:
    """For a party in a safe place: the refusal, or nothing if it can rest."""
    if not world.underground:
        return ""
    if not world.floor.rests:
        return "no-rests-left"
    return "no-rest-now" if any(floor.roused for floor in world.state.floors.values()) else ""


def rest(context: Context) -> None:
    """The day passes for the monsters too."""
    world, state = context.world, context.state
    state.clock += DAY
    state.tally.rests += 1
    if world.underground:
        world.floor.rests -= 1
    monsters = [monster for floor in state.floors.values() for monster in floor.monsters]
    waiting = [follower for floor in state.floors.values() for follower in floor.waiting]
    monsters += state.rivals.away if state.rivals else []
    for creature in (*world.party, *state.village.candidates, *waiting, *monsters):
        recover(world, creature)
    dismiss_summoned(context)
    context.emit(events.Rested())
    context.occur(Occasion.REST, world.hero)
    pay_wages(context)
    replace_oldest_candidate(world)


def dismiss_summoned(context: Context) -> None:
    context.state.followers = [f for f in context.state.followers if f.fades is None]


def recover(world: World, creature: Creature) -> None:
    creature.wounds = creature.lent_dents = 0
    creature.conditions = {name: n - 1 for name, n in creature.conditions.items() if n > 1}
    harm.end_passing_conditions(world, creature)
    creature.stacks = {
        name: n for name, n in creature.stacks.items() if name in creature.conditions
    }
    for item in creature.inventory:
        item.worn, item.dents = False, 0
        item.used = 0 if world.gear(item).comes_back else item.used
    if isinstance(creature, Hero):
        # A held spell goes with the Stress that paid for it.
        creature.stress, creature.drained, creature.readied = 0, {}, ""
    if isinstance(creature, Npc):
        creature.drained = creature.dents = 0
        creature.worn, creature.used, creature.unloaded = [], {}, False
    if isinstance(creature, Follower):
        creature.shocks = []
