"""A company that has joined forces with the hero, as far as the next safe place (RIVAL-3)."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.things import who_carries
from game.gm import banking
from game.gm.npcs import voices
from game.gm.rivals import members
from game.packs.definitions import ItemKind
from game.world.state.creatures import Follower, Mind, Monster, Npc
from game.world.state.rivals import Rivals, RivalStage


def review(context: Context, rivals: Rivals) -> None:
    """The ruthless turn on a hero who takes the prize."""
    world = context.world
    company = world.content.companies[rivals.company]
    if not any(follower.partner for follower in context.state.followers):
        members.break_up(context, rivals)
    elif world.underground and world.homeward_bound and company.ruthless and not world.safe:
        band = _release(context, rivals)
        world.floor.monsters += band
        rivals.depth, rivals.stage, rivals.pos = (
            context.state.depth,
            RivalStage.CLIMBING,
            band[0].pos,
        )
        voices.speak(context, band[0], company.sees_the_prize)
        members.turn_on_the_hero(context, rivals, band[0])


def settle_up(context: Context) -> None:
    """On reaching safety, and before the banking: they take their pick, and go on ahead."""
    world, state, rivals = context.world, context.state, context.state.rivals
    if rivals is None or rivals.stage is not RivalStage.PARTNERS:
        state.followers = [follower for follower in state.followers if not follower.partner]
        return
    loot = [
        (member, item)
        for member in who_carries.hero_and_those_in_call(world)
        for item in world.carried(member, ItemKind.TREASURE)
        if banking.bankable(world, item) and not world.is_prize(item)
    ]
    pick = max(loot, key=lambda pair: pair[1].value, default=None)
    if pick:
        pick[0].remove(pick[1])
        rivals.sack.append(pick[1])
    context.emit(events.RivalsParted(rivals.company, what(pick[1]) if pick else None))
    rivals.away, rivals.stage, rivals.turns = _release(context, rivals), RivalStage.LEAVING, 0


def _release(context: Context, rivals: Rivals) -> list[Monster]:
    state = context.state
    band = [_as_monster(follower, rivals) for follower in state.followers if follower.partner]
    state.followers = [follower for follower in state.followers if not follower.partner]
    rivals.depth = state.depth or rivals.depth
    return band


def _as_monster(follower: Follower, rivals: Rivals) -> Monster:
    return Monster(
        **{name: getattr(follower, name) for name in Npc.__struct_fields__},
        group=rivals.group,
        mind=Mind(home=follower.pos, heard=True, met=True, aware=True),
    )
