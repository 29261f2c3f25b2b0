"""Monsters who join the party."""

from game.engine import events
from game.engine.context import Context
from game.engine.things import inventories
from game.gm.village import going_alone, hiring
from game.packs.definitions import Nature
from game.packs.occasions import Occasion
from game.rules.time import day_of
from game.world.state.creatures import Follower, Monster, Npc, Role
from game.world.world import World

MOST_PETS = 2


def has_room_for(world: World, monster: Monster) -> bool:
    if world.species(monster).nature is Nature.FOLK:
        return hiring.has_vacancy(world)
    pets = (f for f in world.state.followers if f.role is Role.PET and not f.partner)
    return sum(pet.fades is None for pet in pets) < MOST_PETS


def take_on(context: Context, monster: Monster) -> None:
    """Whoever was to be rescued takes no wage and no hireling's place, and never runs."""
    world, state = context.world, context.state
    folk = world.species(monster).nature is Nature.FOLK and not monster.quarry
    recruit = Follower(
        **{name: getattr(monster, name) for name in Npc.__struct_fields__},
        role=Role.FIGHTER if folk else Role.PET,
        morale=None if monster.quarry else world.species(monster).morale,
        paid_until=day_of(state.clock),
    )
    if folk:
        recruit.name = hiring.next_name(world)
    for item in recruit.inventory:
        item.personal = True
    world.floor.monsters.remove(monster)
    monster.dead = True
    context.beat(monster)
    state.followers.append(recruit)
    context.emit(events.Joined(context.who(recruit)))
    context.occur(Occasion.HIRED, recruit)
    if folk:
        going_alone.end(context)
    inventories.drop_overflow(context, recruit)
