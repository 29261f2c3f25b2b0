"""Putting a company's members on the hero's floor, and taking them off it."""

from game.engine import events
from game.engine.context import Context
from game.gm import spawn
from game.gm.npcs import reaction
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.rules.npcs import MOST_SKILL
from game.world import make
from game.world.floor_map import HANDS, PARTY
from game.world.grid.geometry import Pos
from game.world.state.creatures import ASLEEP, IDLE, NOWHERE, Mind, Monster
from game.world.state.floor import FloorItem
from game.world.state.rivals import Rivals, RivalStage
from game.world.world import World

_FLOORS_A_SEASONING = 3


def set_out(world: World) -> None:
    """The next company, if the mode has one left. The seed fixes their order."""
    state = world.state
    order = Stream(state.seed, "companies").shuffled(world.mode.rivals)
    if state.threat or state.rivals or state.companies >= len(order):
        return
    company = world.content.companies[order[state.companies]]
    state.companies += 1
    kinds = [(world.content.monsters[member.monster], NOWHERE) for member in company.members]
    band = make.group(state, world.content, kinds, IDLE, f"rival.{company.id}")
    for monster, member in zip(band, company.members, strict=True):
        monster.name = member.name
    group = world.group(band[0])
    group.rival, group.leader, group.reaction = True, band[0].id, company.reaction
    state.rivals = Rivals(company=company.id, group=band[0].group, away=band)


def withdraw(world: World, rivals: Rivals) -> None:
    """From wherever they are. They follow nobody by the stairs."""
    for floor in world.state.floors.values():
        rivals.away += [m for m in floor.monsters if m.group == rivals.group]
        rivals.away += [p.monster for p in floor.pursuers if p.monster.group == rivals.group]
        floor.monsters = [m for m in floor.monsters if m.group != rivals.group]
        floor.pursuers = [p for p in floor.pursuers if p.monster.group != rivals.group]
        gone = {monster.id for monster in rivals.away}
        floor.sightings = [seen for seen in floor.sightings if seen.id not in gone]
    rivals.away.sort(key=lambda monster: monster.id)
    rivals.pos = rivals.wants = None


def place(context: Context, rivals: Rivals) -> None:
    """By the stairs if they have only just come, or are camped. Otherwise out of sight."""
    world, floor = context.world, context.world.floor
    if rivals.stage is RivalStage.CAMPED or not (rivals.turns or context.has(Occasion.ARRIVAL)):
        near = stairs_down(world) if rivals.stage is RivalStage.CLIMBING else floor.up
    else:
        near = spawn.entry_for(context, world.species(rivals.away[0])) or stairs_down(world)
    band, rivals.away, rivals.pos = rivals.away, [], near
    for monster in band:
        _season(world, rivals, monster)
        pos = world.anywhere_near(near, HANDS)
        dozing = (
            rivals.stage is RivalStage.CAMPED
            and world.rivals_have_prize
            and monster is not band[-1]
        )
        monster.pos = pos
        monster.mind = Mind(
            mood=ASLEEP if dozing else IDLE, home=pos, heard=True, met=monster.mind.met
        )
        floor.monsters.append(monster)


def _season(world: World, rivals: Rivals, monster: Monster) -> None:
    """They grow as they go deeper (RIVAL-2)."""
    depth = world.mode.floors if world.rivals_have_prize else rivals.depth
    skill = world.species(monster).skill + 2 * depth // 3
    monster.skill = max(monster.skill, min(MOST_SKILL, skill))
    seasoning = world.content.companies[rivals.company].seasoning
    if earned := seasoning[: (depth - 1) // _FLOORS_A_SEASONING]:
        monster.trait = earned[-1]


def stairs_down(world: World) -> Pos:
    """As near to them as a monster may come, which is outside any sanctuary."""
    floor = world.floor
    route = world.map.paths_to(floor.up, PARTY).whole.route(floor.down) if floor.down else []
    return next((pos for pos in route if not world.in_sanctuary(pos)), floor.up)


def break_up(context: Context, rivals: Rivals) -> None:
    """Their sack is left on the nearest safe ground."""
    world = context.world
    context.emit(events.RivalsBeaten(rivals.company, len(rivals.sack)))
    context.occur(Occasion.DEFEAT, None, about=world.content.companies[rivals.company])
    context.state.groups[rivals.group].rival, context.state.rivals = False, None
    near = rivals.pos or world.hero.pos
    for item in rivals.sack if world.underground else ():
        reachable = world.map.can_walk(near, world.floor.up, PARTY)
        pos = world.anywhere_near(near if reachable else world.floor.up, PARTY)
        world.floor.items.append(lying := FloorItem(pos, item))
        world.floor.hear_of(lying)


def turn_on_the_hero(context: Context, rivals: Rivals, leader: Monster) -> None:
    world = context.world
    world.group(leader).pursuing = context.stirred = True
    context.emit(events.RivalsTurned(rivals.company))
    context.occur(Occasion.TREACHERY, None, about=world.content.companies[rivals.company])
    reaction.provoke(context, leader, world.hero)
