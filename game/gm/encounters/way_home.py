"""The way home through floors of encounters: who waits, who helps, and the keeper (STAKE-7)."""

from game.dungeon.roster import natives
from game.engine import events, weapons
from game.engine.context import Context
from game.engine.happenings import Happening
from game.engine.places import doors, terrain_changes
from game.engine.things import inventories
from game.gm import chronicle
from game.gm.encounters import changing_later_rooms
from game.gm.encounters.threat import survivors
from game.packs.definitions import Encounter, Nature, Part, Species, Want
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.rules.npcs import MOST_SKILL, Reaction, Topic
from game.world import make
from game.world.floor_map import HANDS, PARTY
from game.world.grid.geometry import Pos
from game.world.state.creatures import IDLE, Monster
from game.world.state.encounters import Barring, Phase, Staging
from game.world.state.floor import Floor
from game.world.state.rivals import Threat
from game.world.world import World

STRESS_A_FLOOR = 3
"""What the prize clears, on coming to each floor."""
LARGEST_BAND = 4
"""Of those who wait on one floor."""


def hear(context: Context, happening: Happening) -> None:
    world = context.world
    if happening.occasion is Occasion.PRIZE and world.floor.stagings:
        _put_out_the_sanctuaries(context)
    elif happening.occasion is Occasion.SHOVE and isinstance(happening.other, Monster):
        _spill_the_sack(context, happening.other)
    elif happening.occasion is Occasion.SHOT and isinstance(happening.other, Monster):
        _answer_the_shot(world, happening.other)
    elif happening.occasion is Occasion.OUTCOME and isinstance(happening.about, Encounter):
        staging = next(x for x in world.floor.stagings if x.encounter == happening.about.id)
        if not world.mode.is_fled_through(world.floor.depth):
            changing_later_rooms.run_ahead(context, staging)
        elif staging.grudges and world.mode.object and not happening.about.is_lair:
            context.emit(events.GrudgeHeld(min(LARGEST_BAND, len(staging.grudges)), staging.lost))


def _put_out_the_sanctuaries(context: Context) -> None:
    floors = [x for x in context.state.floors.values() if x.hoist and x.stagings]
    for floor in floors:
        ground = floor.code_for(context.world.content.regions[floor.region].floor)
        for room in (room for room in floor.rooms if room.sanctuary):
            tiles = [pos for pos in room.tiles() if pos not in (floor.down, floor.winch)]
            for pos in tiles:
                floor.tiles.codes[pos] = ground
            floor.learn(pos for pos in tiles if floor.known.codes[pos])
            room.sanctuary = False
        floor.hoist, floor.rests = None, 0
    if floors:
        context.emit(events.SanctuariesFailed())


def lie_in_wait(context: Context) -> None:
    """The prize has come to this floor."""
    world = context.world
    _take_heart(context)
    for room in world.floor.rooms:
        room.looked_over = True
    rooms = [x for x in world.floor.stagings if x.phase is Phase.OVER and x.grudges]
    if rooms:
        _bring_back(context, max(rooms, key=lambda staging: len(staging.grudges)), rooms)
    if world.floor.depth == world.mode.way_out and context.state.threat:
        _bar_the_exit(context, context.state.threat)


def _take_heart(context: Context) -> None:
    hero = context.world.hero
    if eased := min(hero.stress, STRESS_A_FLOOR):
        hero.stress -= eased
        context.emit(events.Soothed(context.who(hero), eased))


def _bring_back(context: Context, here: Staging, rooms: list[Staging]) -> None:
    """The floor's grudges gather in one room, and one of them takes its door."""
    world = context.world
    grudges = [(grudge, staging) for staging in rooms for grudge in staging.grudges]
    grudges.sort(key=lambda pair: (not pair[0].holds, pair[1] is not here))
    del grudges[LARGEST_BAND:]
    centre = world.floor.rooms[here.room].centre
    places = [here.door, *(x.pos if staging is here else centre for x, staging in grudges[1:])]
    kinds = [world.content.monsters[grudge.kind] for grudge, _ in grudges]
    band = _post(world, list(zip(kinds, places, strict=True)), "grudge")
    for monster, (_, staging) in zip(band, grudges, strict=True):
        monster.skill = min(MOST_SKILL, monster.skill + staging.lost)
        monster.part = Part.HOLDS if monster is band[0] else Part.HITS
    folk = kinds[0].nature is Nature.FOLK
    here.phase, here.group, here.sells, here.bluffed = Phase.BARRED, band[0].group, None, True
    here.wants = Want.TREASURE if folk else Want.FOOD if kinds[0].nature is Nature.BEAST else None
    context.emit(events.Waylaid(here.encounter, tuple(monster.kind for monster in band)))
    chronicle.note(context, Occasion.MEETING, "encounter", here.encounter)


def _bar_the_exit(context: Context, threat: Threat) -> None:
    """Its leader stands on the stairs or the winch, with whatever it has skimmed."""
    world, floor = context.world, context.world.floor
    company = world.content.companies[threat.company]
    members = survivors(world, threat)
    hands = [x for x in natives(world.content, floor.depth, floor.region) if x.hd and x.wanders]
    kinds = [world.content.monsters[member.monster] for member in members]
    kinds += [Stream(world.state.seed, "hired").choice(hands)] * threat.hired if hands else []
    if not kinds:
        return
    post = floor.winch if floor.winch and floor.depth in world.state.village.winches else floor.up
    band = _post(world, [(kind, post) for kind in kinds], "threat")
    for monster, member in zip(band, members, strict=False):
        monster.name = member.name
        monster.skill = min(MOST_SKILL, monster.skill + changing_later_rooms.seasoning(floor.depth))
    band[0].part, band[0].trait, world.group(band[0]).leader = Part.HOLDS, "", band[0].id
    if threat.sack:
        coin = world.content.items[world.village.coin]
        band[0].inventory.append(make.item(world.state, coin, threat.sack))
    context.emit(events.ThreatWaits(company.id, len(band), threat.sack))
    chronicle.note(context, Occasion.MEETING, "company", company.id)


def _spill_the_sack(context: Context, shoved: Monster) -> None:
    if shoved.part and context.world.floor.roused:
        for coins in [x for x in shoved.inventory if x.kind == context.world.village.coin]:
            inventories.drop(context, shoved, coins)


def _answer_the_shot(world: World, shot: Monster) -> None:
    """One who bars the way home, and cannot shoot back, does not stand there to be killed."""
    if shot.part is Part.HOLDS and world.floor.roused and not weapons.ranged_weapon(world, shot):
        shot.part = Part.HITS


def _post(world: World, band: list[tuple[Species, Pos]], roller: str) -> list[Monster]:
    """They have heard all the hero's threats and tales before."""
    floor = world.floor
    monsters = make.group(world.state, world.content, band, IDLE, f"{floor.depth}.{roller}")
    for monster in monsters:
        if world.map.terrain(monster.pos).opens:
            doors.unbar(world, monster.pos)
        monster.pos = monster.mind.home = world.anywhere_near(monster.pos, HANDS)
        monster.mind.heard, monster.mind.masked = True, False
        monster.trait = world.mode.trait_on(floor.depth)
        floor.monsters.append(monster)
    group = world.group(monsters[0])
    group.reaction, group.dealings.heard = Reaction.HOSTILE, [Topic.BLUFF, Topic.THREATEN]
    return monsters


def pass_by(context: Context) -> None:
    """After each of the hero's steps. Behind them holders give chase, and friends shut doors."""
    world = context.world
    for staging in world.floor.stagings if world.floor.roused else ():
        if not _is_behind(world.floor, staging, world.hero.pos):
            continue
        if staging.phase is Phase.BARRED:
            staging.phase, staging.wants = Phase.OVER, None
            for monster in world.members(staging.group):
                monster.part = None
        if staging.barring and world.homeward_bound:
            _bar(context, staging, staging.barring)


def _is_behind(floor: Floor, staging: Staging, pos: Pos) -> bool:
    """Whether its door is, for someone there who is going home."""
    return abs(pos[0] - floor.up[0]) < abs(staging.door[0] - floor.up[0])


def _bar(context: Context, staging: Staging, barring: Barring) -> None:
    """Followers are pulled through first, and a foe in the door is thrust back."""
    world, floor = context.world, context.world.floor
    staging.barring = None
    for follower in (f for f in context.state.followers if not _is_behind(floor, staging, f.pos)):
        spots = world.room_around(world.hero.pos, PARTY)
        follower.pos = next((p for p in spots if _is_behind(floor, staging, p)), follower.pos)
    if foe := world.creature_at(staging.door):
        spots = world.room_around(staging.door, HANDS)
        foe.pos = next((p for p in spots if not _is_behind(floor, staging, p)), foe.pos)
    for lying in floor.items_at(staging.door):
        lying.pos = world.hero.pos
    terrain_changes.lay(context, [staging.door], barring.terrain, barring.rounds)
    floor.learn([staging.door])
    context.emit(events.DoorBarred(barring.text, barring.rounds))
    chronicle.note(context, Occasion.KINDNESS, "encounter", staging.encounter)
