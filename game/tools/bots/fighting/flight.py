"""How the careful bot runs for home with a keeper behind it."""

from game.packs.content import Content
from game.packs.definitions import Part
from game.play.advice.making_room import cheapest_first, spare_things
from game.play.commands import Dash, Drop, Rush, Strike, Talk
from game.play.view import Chart, MonsterView, View
from game.play.walks.homeward import route_home, ways_on
from game.rules.npcs import Topic
from game.tools.bots.base import Wishes
from game.tools.bots.estimates import DIRE, WORRYING, fight_danger, stamina
from game.tools.bots.fighting.footwork import dodging_first
from game.world.grid.geometry import distance
from game.world.state.encounters import Phase

_TIME_TO_FIGHT = 3
"""The goes by which the keeper must be behind, for it to stop and fight."""
_LIKELY = 0.6
_WORTH_A_TOLL = 0.4
_IN_PERIL = 5
"""The stamina below which a slot for pushing is worth more than any treasure."""


def make_room_to_push(content: Content, view: View) -> Wishes:
    if view.beset and not view.hero.free_slots and stamina(view.hero) < _IN_PERIL:
        treasures = (item for item in cheapest_first(content, view) if item.value)
        spare = (x for x in spare_things(content, view) if not content.items[x.kind].magic)
        yield from (Drop(item.id) for item in (*spare, *treasures))


def bait_the_keeper(view: View) -> Wishes:
    """When it is close, and somebody bars the way or a blow could be the last."""
    if not (chase := view.pursuit) or chase.goes > 1 or not chase.baits:
        return
    barred = any(m.part is Part.HOLDS and m.threatening for m in view.monsters)
    if barred or stamina(view.hero) < _IN_PERIL:
        enough = (item for item, goes in chase.baits if goes >= _TIME_TO_FIGHT + 2 * barred)
        yield Drop(next(enough, chase.baits[-1][0]).id)


def pay_the_toll(view: View) -> Wishes:
    if (scene := view.encounter) and scene.phase is Phase.BARRED and scene.price and scene.cast:
        yield Talk(scene.cast[0].id, Topic.BRIBE)


def run_for_home(content: Content, view: View, chart: Chart) -> Wishes:
    """Nothing, if it had better stand and fight."""
    hunters = [monster for monster in view.monsters if monster.threatening]
    near = view.pursuit is not None and view.pursuit.goes < _TIME_TO_FIGHT
    keeper = next((m for m in hunters if view.pursuit and m.kind == view.pursuit.keeper), None)
    if (
        fight_danger(content, view, (m for m in hunters if m.part and m is not keeper))
        > _WORTH_A_TOLL
    ):
        yield from pay_the_toll(view)
    bearable = WORRYING / 2 if keeper else 0 if near else DIRE
    if not view.beset or fight_danger(content, view, hunters) >= bearable:
        yield from dodging_first(content, view, _run(view, chart, keeper))


def _run(view: View, chart: Chart, keeper: MonsterView | None) -> Wishes:
    """A step is bought to get out of the keeper's reach, or off what is marked."""
    here, pushes = view.hero.pos, min(1, view.hero.free_slots)
    pressed = keeper and distance(keeper.pos, here) == 1
    if view.last_step and (here in view.marked or (pressed and view.hero.free_slots > 1)):
        ahead = route_home(view, chart)[:2]
        if pressed or (len(ahead) > 1 and ahead[0] in view.marked and ahead[1] not in view.marked):
            yield Rush()
    for wish in ways_on(view, chart, pushes):
        foe = view.monster_at(wish.direction.of(here)) if isinstance(wish, Dash) else None
        option = view.forecast.option(foe.id) if foe else None
        if option and option.chances(pushes).foe_dies >= _LIKELY:
            yield Strike(option.target, pushes)
        yield wish
