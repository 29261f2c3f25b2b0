"""A whole floor from the seed, the packs and a depth, and from nothing that happened in play."""

from collections.abc import Iterator
from itertools import islice

from game.dungeon import drawn
from game.dungeon.encounters import whole_floor
from game.dungeon.furnish import Furnisher
from game.dungeon.layout import lay_out
from game.dungeon.loop import find_circuit
from game.dungeon.partition import divide
from game.dungeon.regions import regions_of, situation_of, vaults_of
from game.dungeon.stock import Stocker
from game.packs.content import Content
from game.packs.definitions import Mode, Part, Region, Situation
from game.packs.definitions.vaults import Loot, Vault
from game.packs.goals import TERMS, Object
from game.packs.problems import PackError, Problem
from game.rules.chance import Stream
from game.world.reach import reachable
from game.world.state.errands import Errand, Patron
from game.world.state.floor import Floor
from game.world.state.run import State
from game.world.world import World

MOST_TRIES = 60
"""A floor that has failed this often, with no vault left to leave out, cannot be built."""

_TRIES_A_CIRCUIT = 30
"""Dividing a floor is cheap, and most divisions hold no circuit."""
_TRIES_A_VAULT = 25
"""After each run of so many failures something is left out: the situation, then the last vault."""


def floor_at(world: World, depth: int) -> Floor:
    """It is built when it is first needed."""
    if depth not in world.state.floors:
        floor = world.state.floors[depth] = build_floor(world.state, world.content, depth)
        world.state.errands += _errands(world, floor)
        _build_to_the_lair(world, floor)
    return world.state.floors[depth]


def _build_to_the_lair(world: World, floor: Floor) -> None:
    """A ransom is one only while there is somebody who wants it."""
    staked = {wager.errand.subject for staging in floor.stagings for wager in staging.wagers}
    while staked & world.content.ransoms and floor.down and floor.depth < world.mode.floors:
        if any(monster.part is Part.KEEPS for monster in floor.monsters):
            return
        floor = floor_at(world, floor.depth + 1)


def _errands(world: World, floor: Floor) -> Iterator[Errand]:
    """The mode's, if its object is on this floor."""
    mode, met_by = world.mode, TERMS[world.mode.goal].met_by
    marks = [(x.item.kind, x.item.id) for x in floor.items if world.is_prize(x.item)]
    marks += [(monster.kind, monster.id) for monster in floor.monsters if monster.quarry]
    for subject, mark in marks:
        if met_by:
            yield Errand(
                patron=Patron.MODE,
                name=mode.id,
                goal=mode.goal,
                met_by=met_by,
                subject=subject,
                mark=mark,
                depth=floor.depth,
            )


def build_floor(state: State, content: Content, depth: int) -> Floor:
    """Raises ``PackError`` if the packs leave no way to build one that can be won."""
    mode = content.modes[state.mode]
    region = regions_of(state.seed, mode, content)[depth - 1]
    if (own := mode.own_floor(depth)) and own.map:
        floor = drawn.build(state, content, depth, region, content.vaults[own.map])
        if floor is None or not _can_be_won(floor, content, state.prize):
            message = (
                f"floor {depth} cannot be won: the stairs or the goal cannot be reached, or the "
                "stairs down of a sanctuary are not in a room"
            )
            raise PackError([Problem(file="", entry=f"vault.{own.map}", message=message)])
        return floor
    by_floor = whole_floor.encounters_by_floor(state.seed, mode, content)
    if encounters := next(islice(by_floor, depth - 1, None), None):
        return whole_floor.build(state, content, depth, region, encounters)
    vaults = vaults_of(state.seed, mode, content, depth)
    situation = situation_of(state.seed, mode, content, depth)
    return build_with(state, content, depth, region, vaults, situation)


def build_with(
    state: State,
    content: Content,
    depth: int,
    region: Region,
    vaults: list[Vault],
    situation: Situation | None = None,
) -> Floor:
    """As ``build_floor``, with a given region, vaults and situation."""
    for attempt in range(_TRIES_A_VAULT * (len(vaults) + 1) + MOST_TRIES):
        fewer = vaults[: max(0, len(vaults) - max(0, attempt // _TRIES_A_VAULT - 1))]
        staged = situation if attempt < _TRIES_A_VAULT else None
        if floor := try_to_build(state, content, depth, region, fewer, attempt, staged):
            return floor
    message = (
        f"floor {depth} cannot be built: in try after try, a room, the stairs or the prize "
        "was always cut off; look for a decoration that is solid, harmful or sealed"
    )
    raise PackError([Problem(file="", entry=f"region.{region.id}", message=message)])


def try_to_build(
    state: State,
    content: Content,
    depth: int,
    region: Region,
    vaults: list[Vault],
    attempt: int,
    situation: Situation | None = None,
) -> Floor | None:
    """None, with the state as it was, unless the floor is connected and can be won."""
    mode = content.modes[state.mode]
    # Shape and stock have streams of their own: a pack of monsters does not move the walls.
    stream = Stream(state.seed, mode.id, "shape", depth, attempt)
    ends_in_vault = depth == mode.floors and any(_holds_the_goal(mode, x) for x in vaults[:1])
    for _ in range(_TRIES_A_CIRCUIT):
        partition = divide(stream, vaults)
        if partition and (circuit := find_circuit(stream, partition, ends_in_vault=ends_in_vault)):
            break
    else:
        return None
    layout = lay_out(stream, partition, circuit, region, situation, content)
    site = Furnisher(content, region, layout, stream, depth)
    floor = site.furnish(mode, situation)
    if floor is None or not site.connected():
        return None
    before = state.last_id, dict(state.groups)
    stocker = Stocker(state, content, mode, site, Stream(state.seed, mode.id, "stock", depth))
    if stocker.stock(situation) and _can_be_won(floor, content, state.prize):
        return floor
    state.last_id, state.groups = before
    return None


def _holds_the_goal(mode: Mode, vault: Vault) -> bool:
    marks = vault.marks().values()
    match mode.object:
        case Object.PRIZE:
            return any(mark.loot is Loot.PRIZE for mark in marks)
        case Object.GUARDIAN:
            return bool(mode.guardians) and all(
                any(m.monster == kind for m in marks) for kind in mode.guardians
            )
        case Object.CAPTIVE:
            return any(mark.captive and mark.monster == mode.captive for mark in marks)
    return False


def _can_be_won(floor: Floor, content: Content, prize: str) -> bool:
    """Whether the hero can get to the goal, and either way between the stairs and the winch."""
    reached = reachable(floor, content, floor.up)
    goals = [floor.down] if floor.down else [x.pos for x in floor.items if x.item.kind == prize]
    goals += [monster.pos for monster in floor.monsters if monster.quarry]
    if not any(reached[pos] for pos in goals):
        return False
    # A winch lets the hero down in the middle of the floor, with no key and no gate raised.
    return floor.winch is None or bool(reachable(floor, content, floor.winch)[floor.up])
