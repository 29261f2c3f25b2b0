"""A new run: the hero and the village that a seed gives (HERO-1)."""

from game.engine.context import Context
from game.engine.places import moving
from game.engine.things import inventories, who_carries
from game.gm import banking
from game.gm.encounters import threat
from game.gm.rivals import members
from game.gm.story import stories
from game.gm.village import hiring
from game.packs.content import Content
from game.packs.definitions import Mode
from game.packs.goals import Object
from game.rules import hero as hero_rules
from game.rules.chance import KeyedDice, Stream
from game.rules.time import WATCH
from game.world import make
from game.world.state.creatures import Hero, Role
from game.world.state.run import FIRST_OFFER, Offer, State
from game.world.state.tally import Tally
from game.world.world import World

DAWN = WATCH * 3 // 2


def new_world(seed: str, mode_id: str, content: Content) -> World:
    content = content.for_mode(mode_id)
    mode = content.modes[mode_id]
    village = content.villages[mode.village]
    die = Stream(seed, "hero").die
    hero = Hero(
        id=1,
        roller="hero",
        name=Stream(seed, "names").shuffled(village.names)[0],
        attributes=hero_rules.roll_attributes(die),
    )
    state = State(
        seed=seed,
        mode=mode_id,
        clock=DAWN,
        hero=hero,
        tally=Tally(),
        prize=prize_of(seed, mode) if mode.object is Object.PRIZE else "",
        belongings=[str(number) for number in hero_rules.roll_belongings(die)],
    )
    hero.savings = hero_rules.roll_gold(die)
    world = World(state, content)
    if any(heirloom.style for heirloom in content.heirlooms.values()):
        state.offers.append(Offer(FIRST_OFFER))
    _equip(world)
    hiring.refill_candidates(world)
    state.story.afoot = stories.pick(seed, mode, content)
    state.threat = threat.pick(seed, mode)
    members.set_out(world)
    return world


def _equip(world: World) -> None:
    """What does not fit in the pack waits in the chest at the inn."""
    state, content, hero = world.state, world.content, world.hero
    stream = Stream(state.seed, "belongings")
    belongings = [content.belongings[number] for number in state.belongings]
    for kind in (*world.village.gear, *(kind for line in belongings for kind in line.items)):
        gear = content.items[kind]
        place = hero.inventory if who_carries.fits(world, hero, gear) else state.village.chest
        place.append(make.find(state, content, gear, stream.die, known=True))
    for line in belongings:
        if line.spell:
            hero.spells.append(stream.choice(list(content.spells)))
        if line.pet:
            pet = make.follower(state, content.monsters[line.pet], Role.PET, f"pet.{line.id}")
            state.followers.append(pet)
    inventories.put_on_best(Context(world, KeyedDice(state.seed, state.rolled)), hero)
    moving.choose_grip(world, hero)
    banking.fill_purse(hero)


def prize_of(seed: str, mode: Mode) -> str:
    return Stream(seed, mode.id, "prize").choice(mode.prizes)
