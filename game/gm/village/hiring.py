"""Who can be hired, and hiring and paying them (NPC-3, NPC-4)."""

from game.engine import events
from game.engine.context import Context
from game.engine.things import inventories
from game.gm.banking import account, spend
from game.gm.village import going_alone
from game.packs.definitions import ItemKind
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.rules.npcs import MOST_SKILL, daily_wage
from game.rules.rolls import Attribute
from game.rules.time import day_of
from game.world import make
from game.world.floor_map import Gait
from game.world.state.creatures import Follower, Role
from game.world.state.items import Item
from game.world.world import World

CANDIDATES = 4
VETERANS_BOUNTY = 250
_FLOORS_TO_RENOWN = 3
DANGER_MONEY = 25
"""What each hireling's death adds to the price of hiring."""
_MOST_DANGER_MONEY = 100


def refill_candidates(world: World) -> None:
    """Fill the vacancies. The seed fixes who comes in, and in what order.

    Better veterans come as the hero gets deeper, in place of those who were never hired.
    """
    state = world.state
    if (renown := state.tally.deepest // _FLOORS_TO_RENOWN) > state.village.renown:
        state.village.renown = renown
        state.village.candidates = [
            c for c in state.village.candidates if c.name in state.tally.ledger
        ]
        del state.village.candidates[: -CANDIDATES // 2]
    while len(state.village.candidates) < CANDIDATES:
        state.village.candidates.append(_applicant(world, state.village.applicants))


def replace_oldest_candidate(world: World) -> None:
    """Whoever has waited longest moves on, so that the bench does not fill with the unwanted."""
    del world.state.village.candidates[:1]
    refill_candidates(world)


def next_name(world: World) -> str:
    """The first of the shuffle is the hero's. Initials are map glyphs, so repeats come last."""
    shuffled = Stream(world.state.seed, "names").shuffled(world.village.names)[1:]
    initials = [name[0] for name in shuffled]
    names = [
        name
        for n, name in sorted(enumerate(shuffled), key=lambda p: initials[: p[0]].count(p[1][0]))
    ]
    world.state.village.applicants += 1
    return names[(world.state.village.applicants - 1) % len(names)]


def _applicant(world: World, number: int) -> Follower:
    state, village = world.state, world.village
    stream = Stream(state.seed, "hireling", number)
    species = world.content.monsters[village.hireling]
    hireling = make.follower(state, species, Role.FIGHTER, f"hireling.{number}")
    hireling.name = next_name(world)
    hireling.skill = stream.die(4) + state.village.renown
    hireling.hd += state.village.renown // 2
    hireling.morale = 6 + stream.die(4)
    weapon = world.content.items[stream.choice(village.hireling_weapons)]
    hireling.inventory = [_own(world, kind) for kind in (weapon.id, weapon.ammo) if kind]
    hireling.trait = stream.choice(village.traits)
    if personas := Stream(state.seed, "personas").shuffled(world.content.personas):
        hireling.persona = personas[number % len(personas)]
    if state.village.renown and number % 2:
        _make_veteran(world, hireling, stream)
    return hireling


def _make_veteran(world: World, hireling: Follower, stream: Stream) -> None:
    """NPC-3."""
    village, renown = world.village, world.state.village.renown
    hireling.skill = min(MOST_SKILL, hireling.skill + 3 + renown // 2)
    hireling.hd, hireling.bounty = 2 + renown, VETERANS_BOUNTY * (1 + renown)
    hireling.inventory += [_own(world, kind) for kind in village.veteran_gear]
    hireling.wearing = next((i.id for i in world.carried(hireling, ItemKind.ARMOR)), None)
    if village.veteran_spells:
        hireling.spells = [stream.choice(village.veteran_spells)]


def _own(world: World, kind: str) -> Item:
    item = make.item(world.state, world.content.items[kind])
    item.personal = True
    return item


def hirelings(world: World) -> list[Follower]:
    return [follower for follower in world.state.followers if follower.role is not Role.PET]


def has_vacancy(world: World) -> bool:
    """NPC-3."""
    return len(hirelings(world)) < world.hero.attributes[Attribute.WIL]


def hiring_fee(world: World, candidate: Follower) -> int:
    """The first day's wage, and more for each who did not come back."""
    danger = min(_MOST_DANGER_MONEY, DANGER_MONEY * len(world.state.tally.fallen))
    return wage(world, candidate) + candidate.bounty + danger


def wage(world: World, follower: Follower) -> int:
    if follower.role is Role.PET:
        return 0
    return max(1, daily_wage(follower.skill) + world.traits(follower).wage)


def hire(context: Context, candidate: Follower, role: Role) -> None:
    world, state = context.world, context.state
    fee = hiring_fee(world, candidate)
    spend(world, fee)
    state.village.candidates.remove(candidate)
    if world.underground:
        candidate.pos = world.anywhere_near(world.floor.hoist or world.hero.pos, Gait.PARTY)
    state.followers.append(candidate)
    candidate.role, candidate.paid_until, candidate.bounty = role, day_of(state.clock), 0
    account(context, candidate).wages += fee
    context.emit(events.Hired(context.who(candidate), role, fee))
    context.occur(Occasion.HIRED, candidate)
    going_alone.end(context)


def part_with(
    context: Context, follower: Follower, *, unpaid: bool = False, for_good: bool = False
) -> None:
    """They leave what is not their own, and can be found at the inn again unless they quit."""
    if not for_good:
        context.emit(events.Parted(context.who(follower), unpaid))
        context.occur(Occasion.DISMISSAL, follower)
        context.state.village.candidates.append(follower)
    for item in [item for item in follower.inventory if not item.personal]:
        inventories.drop(context, follower, item)
    for item in follower.inventory:
        item.lit = False
    context.state.followers.remove(follower)


def wages_due(world: World, follower: Follower, clock: int) -> int:
    return max(0, day_of(clock) - follower.paid_until) * wage(world, follower)


def pay_wages(context: Context) -> None:
    world, clock = context.world, context.state.clock
    for follower in hirelings(world):
        due = wages_due(world, follower, clock)
        if due > world.hero.wealth:
            part_with(context, follower, unpaid=True)
        elif due:
            spend(world, due)
            follower.paid_until = day_of(clock)
            account(context, follower).wages += due
            context.emit(events.WagesPaid(context.who(follower), due))
