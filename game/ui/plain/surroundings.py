"""The hero's state and surroundings in words, with everything placed by direction and distance."""

from collections.abc import Iterator
from typing import NamedTuple

from game.packs.content import Content
from game.play.advice.landmarks import points_of_interest, props
from game.play.advice.targeting import by_danger
from game.play.odds.forecast import AttackOption
from game.play.view import Chart, Figure, MonsterView, View
from game.rules.time import ROUND, Pace
from game.text.cards.moves import pending_text
from game.text.cards.rivals import rivals_in_brief, threat_text
from game.text.log.lines import reasons
from game.text.pursuit_status import pursuit_in_brief
from game.text.sights import attitude, direction_name, lying_at, whereabouts
from game.text.stakes import summary
from game.text.templates import capitalised, listed, percent, say
from game.text.words import some_monster
from game.ui.panels.sidebar import tactics
from game.ui.panels.sidebar.odds import risk_lines, steps_by_risk
from game.ui.panels.sidebar.party import condition_words
from game.ui.plain.speech import spoken
from game.world.grid.geometry import Direction, Pos, bearing, distance
from game.world.grid.masks import grown, terrain_mask, tiles_of
from game.world.grid.paths import nearest_first
from game.world.state.floor import UNKNOWN

_MOST_OF_A_SORT = 8


class Landmark(NamedTuple):
    pos: Pos
    words: str


def _health(content: Content, figure: Figure) -> list[str]:
    facts = [f"Armor {figure.armor} of {figure.full_armor}"] if figure.full_armor else []
    if figure.wounds:
        facts.append(f"Wounds {figure.wounds}")
    return facts + ([condition_words(content, figure)] if figure.conditions else [])


def status(content: Content, view: View) -> str:
    hero = view.hero
    facts = [f"HD {hero.hd}", *_health(content, hero), f"Stress {hero.stress}"]
    facts += [f"free slots {hero.free_slots}", f"{hero.gold + hero.savings:,} GP"]
    if hero.loot:
        facts.append(f"loot {hero.loot:,}")
    facts += ["your companions stand back"] if any(f.stands_back for f in view.followers) else []
    facts += ["no light"] if view.chart and not view.has_light else []
    return f"You: {', '.join(facts)}."


def pressures(content: Content, view: View) -> list[str]:
    """Light, the clock, rivals and what is coming."""
    (filled, size), (left, spare) = view.gm_clock, view.light
    facts = ["In haste" if view.pace is Pace.HASTE else "With care"]
    facts += [f"light for {left} turns and spares for {spare}"]
    facts += [f"clock {filled} of {size}"] if size else []
    facts += [f"rivals {rivals_in_brief(view, view.rivals)}"] if view.rivals else []
    coming = [pending_text(content, view.move)] if view.move else []
    if chase := view.pursuit:
        coming += [f"{content.monsters[chase.keeper].name}: {pursuit_in_brief(chase)}."]
    elif view.threat and not view.homeward_bound:
        coming += [threat_text(content, view.threat)]
    return [f"{', '.join(facts)}.", *coming]


def company(content: Content, view: View) -> list[str]:
    return [
        f"{capitalised(f.name or content.monsters[f.kind].name)}: "
        + ", ".join([f.role, whereabouts(view, f.pos), *_health(content, f)])
        + "."
        for f in view.followers
    ]


def creatures(content: Content, view: View) -> list[Landmark]:
    def words(monster: MonsterView) -> str:
        name = monster.name or some_monster(content.monsters[monster.kind])
        facts = [name, say(f"attitude.{attitude(monster)}"), *_health(content, monster)]
        sneak = [f"sneak past {percent(monster.sneak)}"] if monster.sneak is not None else []
        facts += [f"readying {intent.name}"] if (intent := view.intent_of(monster)) else []
        facts += [say(f"delay.{monster.delayed}")] if monster.delayed else []
        facts += (
            [say(f"stakes.part.{monster.part}")] if monster.part and not monster.captive else []
        )
        facts += [f"truce for {monster.truce} rounds"] if monster.truce else []
        return ", ".join(facts + sneak)

    unseen = [Landmark(pos, "something unseen, hunting") for pos in view.rustles]
    return [Landmark(monster.pos, words(monster)) for monster in by_danger(content, view)] + unseen


def warnings(content: Content, view: View) -> Iterator[str]:
    """What is about to land, and for a hero who is in its way, the ways out."""
    here, scene = view.hero.pos, view.encounter
    for n, stake in enumerate(scene.stakes) if scene else ():
        if scene and not stake.outcome:
            yield f"At stake, {whereabouts(view, stake.pos)}. {summary(content, scene, n)}"
    if view.at_threshold:
        yield f"{say('stakes.waiting')} Type stakes for the ways to them."
    for intent in view.intents:
        where = "You are in its way." if here in intent.tiles else "You are clear of it."
        yield f"{tactics.intent_text(content, intent)} {where if intent.tiles else ''}".strip()
    if here in view.marked and any(
        content.conditions[name].rooted for name in view.hero.conditions
    ):
        yield "You cannot step clear."
    elif (chart := view.chart) and here in (marked := view.marked):
        free = chart.clear
        for monster in view.monsters:
            free[monster.pos] = False
        out = [way for way in Direction if free[way.of(here)] and way.of(here) not in marked]
        far = [pos for pos, _ in nearest_first(here, free.item, ROUND) if pos not in marked]
        if out:
            yield f"One step clears it: {listed(list(map(direction_name, out)))}."
        else:
            yield (
                f"Two steps clear it: {whereabouts(view, far[0])}." if far else "No step clears it."
            )


def odds(view: View, option: AttackOption, pushes: int) -> str:
    def figures(pushes: int) -> str:
        chances = option.chances(pushes)
        return (
            f"hit {percent(chances.foe_hit)}, kill {percent(chances.foe_dies)}, "
            f"you die {percent(chances.hero_dies)}"
        )

    why = reasons(option.attack.attacker.edge, buff="Buff ", hindrance="Break ")
    way = (
        capitalised(option.way)
        + (f", pushed {pushes}" if pushes else "")
        + (f" ({why})" if why else "")
    )
    pushed = f" With a push: {figures(1)}." if view.hero.free_slots and not pushes else ""
    return f"{way}: {figures(pushes)}.{pushed}"


def risk(view: View, option: AttackOption | None, pushes: int) -> str:
    title, figures, *left_out = map(spoken, risk_lines(view, option, pushes))
    return ". ".join([f"{title} {figures.replace('% ', '%, ')}", *left_out]) + "."


def step_risks(view: View) -> str:
    groups = [
        f"{listed(list(map(direction_name, ways)))} {percent(chance)}"
        + (f" at least, onto the {hazard}" if hazard else "")
        for ways, chance, hazard in steps_by_risk(view)
    ]
    return f"After one step: {'; '.join(groups)}." if groups else ""


def ways_open(view: View, chart: Chart) -> str:
    clear = chart.passable & ~chart.hazards
    ways = [way for way in Direction if chart.terrain_at(way.of(view.hero.pos))]
    names = [direction_name(way) for way in ways if clear[way.of(view.hero.pos)]]
    everywhere = len(names) == len(Direction)
    return f"You can step {'any way' if everywhere else listed(names) or 'nowhere'}."


def thing_at(content: Content, view: View, pos: Pos) -> str:
    """Whoever is there, or else what lies there, or else the ground."""
    if member := next((member for member in view.party if member.pos == pos), None):
        return "yourself" if member is view.hero else member.name or "your pet"
    beings = [mark.words for mark in creatures(content, view) if mark.pos == pos]
    return beings[0] if beings else lying_at(content, view, pos)


def surroundings(
    content: Content, view: View, chart: Chart
) -> Iterator[tuple[str, list[Landmark]]]:
    """Under headings, and the nearest first."""

    def marks(places: list[Pos]) -> list[Landmark]:
        places = sorted(dict.fromkeys(places), key=lambda pos: distance(pos, view.hero.pos))
        return [Landmark(pos, lying_at(content, view, pos)) for pos in places[:_MOST_OF_A_SORT]]

    stairs = list(filter(None, (chart.up, chart.down, chart.winch)))
    kinds = [content.terrains.get(name) for name in chart.legend]
    doors = terrain_mask(kinds, chart.terrain, lambda kind: kind.opens or kind.closes)
    doorways = tiles_of(doors & chart.visible)
    hazards = [*tiles_of(chart.hazards & chart.visible), *props(content, chart)]
    odd = terrain_mask(kinds, chart.terrain, lambda t: t.glyph not in "#·.")
    others = {*stairs, *doorways, *hazards}
    things = [pos for pos in points_of_interest(content, view) if pos not in others]
    yield "Creatures", creatures(content, view)
    scenery = set(tiles_of(odd & chart.visible)) - others - set(things)
    yield "Hazards", marks(_nearest_of_each(view, chart, hazards, 2))
    short_way = [Landmark(pos, "the short way") for pos in chart.short_way if chart.terrain_at(pos)]
    yield "Exits", [*marks(doorways), *_unexplored(view, chart), *short_way, *marks(stairs)]
    yield "Things", marks(things[:_MOST_OF_A_SORT])
    yield "Ground", marks(_nearest_of_each(view, chart, sorted(scenery), 1))


def _nearest_of_each(view: View, chart: Chart, places: list[Pos], most: int) -> list[Pos]:
    by_kind: dict[str, list[Pos]] = {}
    for pos in sorted(places, key=lambda pos: distance(pos, view.hero.pos)):
        by_kind.setdefault(chart.terrain_at(pos), []).append(pos)
    return [pos for alike in by_kind.values() for pos in alike[:most]]


def _unexplored(view: View, chart: Chart) -> list[Landmark]:
    """The nearest edge of the known in each direction, for the four nearest."""
    here = view.hero.pos
    edges = tiles_of(grown(chart.terrain == UNKNOWN) & chart.passable & ~chart.shut)
    nearest: dict[Direction, Pos] = {}
    for pos in sorted(set(edges) - {here}, key=lambda pos: (distance(pos, here), pos)):
        nearest.setdefault(bearing(here, pos), pos)
    return [Landmark(pos, "unexplored ground") for pos in nearest.values()][:4]
