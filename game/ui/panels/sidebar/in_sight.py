"""The sidebar's list of what is in sight: creatures by danger, then things and features."""

from typing import NamedTuple

from msgspec.structs import replace

from game.packs.content import Content
from game.play.advice.landmarks import features
from game.play.advice.targeting import by_danger
from game.play.view import Chart, MonsterView, View
from game.text.sights import attitude, suspect_looks
from game.text.templates import say
from game.ui.panels.sidebar.party import health, item_label
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, justified, plain, width_of
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import tiles_of
from game.world.state.creatures import Mood

_ATTITUDE_INKS = {
    "hunting": theme.BAD,
    "hostile": theme.BAD,
    "unfriendly": theme.ALERT,
    "friendly": theme.GOOD,
    "helpful": theme.GOOD,
}


class SidebarRow(NamedTuple):
    spans: list[Span]
    pos: Pos | None = None
    """The tile that pointing at the row stands for."""
    action: str = ""
    """What a click on it does."""


def creature_rows(
    content: Content, view: View, foe: MonsterView | None, width: int, room: int
) -> list[SidebarRow]:
    """If room is short, the chosen foe and the deadliest have rows, and the rest only glyphs."""
    monsters = by_danger(content, view)
    named = sorted(monsters, key=lambda monster: monster is not foe)
    named = named if len(named) <= room else named[: max(1, room - 1)]
    rows = [
        SidebarRow(_creature(content, view, m, m is foe, width), m.pos)
        for m in monsters
        if m in named
    ]
    rows += _cast_out_of_sight(content, view, width)[: max(0, room - len(monsters))]
    if rest := [_glyph(content, monster) for monster in monsters if monster not in named]:
        rows.append(SidebarRow([(f" and {len(rest)} more: ", theme.FAINT), *rest]))
    return rows


def _cast_out_of_sight(content: Content, view: View, width: int) -> list[SidebarRow]:
    """They are on the map, so they need their names."""
    rows, scene = [], view.encounter
    for one in (x for x in scene.cast if not view.monster(x.id)) if scene and scene.live else ():
        species = content.monsters[one.kind]
        name = one.name or species.name
        label = [(f" {species.glyph} ", theme.Ink(species.color)), (name, theme.FAINT)]
        part = plain(" " + say(f"stakes.part.{one.part}"), theme.ALERT)
        rows.append(SidebarRow(justified(label, part, width - 1), one.pos))
    return rows


def _glyph(content: Content, monster: MonsterView) -> Span:
    species = content.monsters[monster.kind]
    return f"{species.glyph} ", theme.Ink(species.color, bold=True)


def _creature(
    content: Content, view: View, monster: MonsterView, chosen: bool, width: int
) -> list[Span]:
    name, stance = monster.name or content.monsters[monster.kind].name, attitude(monster)
    left = [
        ("▸" if chosen else " ", theme.KEY),
        _glyph(content, monster),
        (name, theme.BRIGHT if chosen else theme.TEXT),
    ]
    word = plain(" " + say(f"attitude.{stance}"), _ATTITUDE_INKS.get(stance, theme.FAINT))
    state = health(content, monster)
    if monster.mood is Mood.FLEEING:
        notes = [word]
    elif intent := view.intent_of(monster):
        notes = [plain(f" {text}!", theme.WARNING) for text in (intent.name, "winds up", "")]
    elif monster.delayed:
        word = plain(" " + say(f"delay.{monster.delayed}"), theme.GOOD)
        notes = [[*state, *word], word]
    elif monster.part and monster.threatening:
        word = plain(" " + say(f"stakes.part.{monster.part}"), theme.ALERT)
        notes = [[*state, *word], word]
    elif monster.truce:
        word = plain(f" truce {monster.truce}", theme.ALERT)
        notes = [[*state, *word], word]
    elif monster.conditions:
        notes = [state, health(content, replace(monster, conditions={}))]
    else:
        notes = [[*state, *word], state if monster.mood is Mood.HUNTING else word]
    # The name is cut short only if the briefest note will not fit beside it.
    note = next((x for x in notes if width_of([*left, *x]) < width - 1), notes[-1])
    return justified(left, note, width - 1)


def thing_rows(content: Content, view: View, chart: Chart, width: int) -> list[SidebarRow]:
    """Things by their worth, and then the nearest of each kind of feature."""
    rows, at_stake = [], [stake.mark for stake in view.encounter.open] if view.encounter else []
    for suspect in view.suspects:
        glyph, color, name = suspect_looks(suspect)
        label = [(f" {glyph} ", theme.Ink(color, bold=True)), (name, theme.TEXT)]
        rows.append(SidebarRow(justified(label, plain("odd", theme.ALERT), width - 1), suspect.pos))
    for find in sorted(view.finds, key=lambda find: -find.item.value):
        if chart.visible[find.pos] and find.item.id not in at_stake:
            note = plain("owned ", theme.ALERT) if find.claimed else []
            note += plain(f"{find.item.value:,} GP", theme.GOLD) if find.item.value else []
            label = [(" ", theme.TEXT), *item_label(content, None, find.item)]
            rows.append(SidebarRow(justified(label, note, width - 1), find.pos))
    places = [pos for pos in features(content, chart) if chart.visible[pos]]
    places += tiles_of(chart.hazards & chart.visible)
    places.sort(key=lambda pos: distance(pos, view.hero.pos))
    nearest: dict[str, Pos] = {}
    for pos in places:
        nearest.setdefault(chart.terrain_at(pos), pos)
    for name, pos in nearest.items():
        terrain = content.terrains[name]
        label = [
            (f" {terrain.glyph} ", theme.Ink(terrain.color, bold=True)),
            (terrain.name, theme.TEXT),
        ]
        note = plain("hazard", theme.ALERT) if chart.hazards[pos] else []
        rows.append(SidebarRow(justified(label, note, width - 1), pos))
    return rows
