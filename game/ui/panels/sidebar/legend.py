"""What the names and glyphs on the screen mean, in whatever room the sidebar has to spare."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.definitions import WALL, RuleTag, Terrain
from game.play.view import Chart, MonsterView, View
from game.rules.magic import spell_x
from game.text.cards.gists import power_gist, terrain_gist
from game.text.cards.powers import condition_text
from game.text.templates import say
from game.ui.panels.sidebar.in_sight import SidebarRow
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, justified, plain, width_of, wrapped

Note = tuple[tuple[Span, ...], str]
"""A name, and what it means."""
_NEAR = 4


def legend_rows(
    content: Content, view: View, foe: MonsterView | None, width: int, room: int
) -> list[SidebarRow]:
    """Each note is whole or else left out, and the most pressing get their room first."""
    rows: list[SidebarRow] = []
    figures = [*_on_the_hero(content, view), *(_of_a_foe(content, foe) if foe else ())]
    ground = list(_of_the_ground(content, view, view.chart)) if view.chart else []
    if view.encounter and any(stake.trail for stake in view.encounter.open):
        trail = (("· ", theme.FAINT.on(theme.TRAIL)), (say("legend.trail"), theme.TEXT))
        ground.append((trail, ""))
    for note in [*figures, *ground] if view.fight else [*ground, *figures]:
        if len(rows) + len(lines := _rows(note, width - 1)) <= room:
            rows += lines
    return rows


@lru_cache(maxsize=64)
def _rows(note: Note, width: int) -> list[SidebarRow]:
    name, meaning = note[0], plain(note[1], theme.FAINT)
    if width_of([*name, *meaning]) < width:
        return [SidebarRow(justified(name, meaning, width))]
    return [
        SidebarRow(list(name)),
        *(SidebarRow([*plain("   "), *line]) for line in wrapped(meaning, width - 3)),
    ]


def _on_the_hero(content: Content, view: View) -> Iterator[Note]:
    for condition in map(content.conditions.__getitem__, view.hero.conditions):
        name = (f"@ {condition.name}", theme.BAD if condition.harmful else theme.STORY)
        yield (name,), condition_text(content, condition) or condition.description


def _of_a_foe(content: Content, foe: MonsterView) -> Iterator[Note]:
    species = content.monsters[foe.kind]
    glyph = (f"{species.glyph} ", theme.Ink(species.color, bold=True))
    traits = [content.conditions[name] for name in (*foe.traits, *foe.conditions)]
    extra = sum(trait.damage for trait in traits)
    damage = max((max(1, attack.damage + extra) for attack in species.attacks), default=0)
    yield (glyph, (say("legend.foe", skill=foe.skill, hd=foe.hd, damage=damage), theme.TEXT)), ""
    for trait in traits:
        if (rest := condition_text(content, replace(trait, damage=0), "it")) or not trait.damage:
            yield (glyph, (trait.name, theme.ALERT)), rest
    for spell in map(content.spells.__getitem__, species.spells):
        gist = power_gist(content, spell)
        x = say("legend.x", x=spell_x(foe.skill)) if "X" in gist else ""
        yield (glyph, (say("legend.casts", name=spell.name), theme.ALERT)), gist + x
    for ability in species.abilities:
        if gist := power_gist(content, ability):
            yield (glyph, (ability.name, theme.ALERT)), gist


def _of_the_ground(content: Content, view: View, chart: Chart) -> Iterator[Note]:
    """That of an encounter's room, or else what is near. Hazards come first."""
    x, y = view.hero.pos
    near = (max(0, x - _NEAR), max(0, y - _NEAR)), (x + _NEAR, y + _NEAR)
    (left, top), (right, bottom) = view.encounter.corners if view.encounter else near
    codes = set(chart.terrain[left : right + 1, top : bottom + 1].ravel().tolist())
    kinds = filter(None, (content.terrains.get(chart.legend[code]) for code in sorted(codes)))
    for terrain in sorted(filter(_is_notable, kinds), key=lambda kind: not kind.enter):
        glyph = (f"{terrain.glyph} ", theme.Ink(terrain.color, bold=True))
        yield (glyph, (terrain.name, theme.TEXT)), terrain_gist(content, terrain)


def _is_notable(terrain: Terrain) -> bool:
    return bool(terrain.enter) or not (terrain.glyph == WALL or RuleTag.GROUND in terrain.tags)
