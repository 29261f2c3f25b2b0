"""How the careful bot chooses its heirlooms, and uses them."""

from collections.abc import Iterator

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import Heirloom, ItemKind
from game.packs.heirloom_links import links
from game.packs.occasions import Occasion
from game.packs.powers import Power, Shape, Target
from game.play.commands import Inherit, Use
from game.play.commands.village import NO_HEIRLOOM
from game.play.view import MonsterView, View
from game.rules.chance import Stream
from game.rules.heirloom_styles import MOST_HEIRLOOMS, Style
from game.tools.bots.base import Wishes
from game.world.grid.geometry import distance
from game.world.state.items import strain_of

_NEEDS = {Occasion.SHOT: Style.RANGED, Occasion.CAST: Style.CASTER}
_A_STRESS = 0.15
"""The danger that is worth one."""


def natural_style(content: Content, view: View) -> Style:
    """One of those on offer that suit the hero's best attribute, by the seed."""
    offered = [content.heirlooms[name].style for name in view.offer]
    styles = [style for style in offered if style] or [Style.MELEE, Style.RANGED, Style.CASTER]
    styles = Stream(view.seed, "bot-style").shuffled(styles)
    return max(styles, key=lambda style: view.hero.scores[style.attribute])


def choose(content: Content, view: View, style: Style) -> Wishes:
    """It swaps one out only for a clearly better one, and never the one that it began with."""
    held = [item for item in view.hero.inventory if item.kind in content.heirlooms]

    def merit(name: str) -> float:
        heirloom = content.heirlooms[name]
        others = [content.heirlooms[item.kind] for item in held]
        combines = sum(bool(links(content, heirloom, other)) for other in others)
        return _suits(heirloom, style, first=not view.tally.deepest) + combines

    best = max(view.offer, key=merit)
    if len(held) < MOST_HEIRLOOMS:
        yield Inherit(best)
    worst = min(held[1:], key=lambda item: merit(item.kind), default=None)
    if worst and merit(best) > merit(worst.kind) + 1:
        yield Inherit(best, worst.id)
    yield Inherit(NO_HEIRLOOM)


def _suits(heirloom: Heirloom, style: Style, *, first: bool) -> float:
    if first:
        return heirloom.style is style
    idle = any(_NEEDS.get(ability.on, style) is not style for ability in heirloom.abilities)
    unwieldy = heirloom.kind is ItemKind.SHIELD if style is Style.RANGED else bool(heirloom.range)
    tricks = len(heirloom.abilities) + bool(heirloom.use) + bool(heirloom.grants)
    return min(2, tricks) + (heirloom.style is style) - 3 * (idle or unwieldy)


def use_powers(content: Content, view: View, hunters: list[MonsterView], danger: float) -> Wishes:
    """What comes back with each fight is spent at the first good chance. Stress is not."""
    hero = view.hero
    for item in hero.inventory:
        heirloom = content.heirlooms.get(item.kind)
        if heirloom and (power := heirloom.use) and (heirloom.uses is None or danger > 0.02):
            strain = strain_of(heirloom, item)
            costly, crowd = heirloom.uses is None, 1 + (heirloom.uses is None and not strain)
            for foe in _worth_aiming_at(content, view, hunters, power, crowd):
                if not costly or (
                    hero.free_slots > max(1, strain) and danger >= _A_STRESS * strain
                ):
                    yield Use(item.id, *foe.pos)


def _worth_aiming_at(
    content: Content, view: View, hunters: list[MonsterView], power: Power, crowd: int
) -> Iterator[MonsterView]:
    """Those in reach, the one with most others round it first."""
    here, area = view.hero.pos, power.area.highest
    reach = power.range
    inflicted = {e.condition for e in power.effects if isinstance(e, effects.Inflict)}
    if power.target is Target.SELF:
        calls = any(isinstance(effect, effects.Summon) for effect in power.effects)
        reach = min(area, 3) or (4 if calls else 1)
    states = [content.conditions[name] for name in inflicted]
    near = [
        foe
        for foe in hunters
        if distance(foe.pos, here) <= reach and not foe.cut_off
        if inflicted.isdisjoint(foe.conditions)
        if not (content.monsters[foe.kind].is_named and any(s.charmed for s in states))
    ]
    if len(near) >= crowd:
        spread = max(area, power.shape is Shape.CONE)
        yield from sorted(
            near,
            key=lambda foe: (sum(distance(foe.pos, x.pos) <= spread for x in hunters), foe.skill),
            reverse=True,
        )


def prefers_the_dark(content: Content, view: View) -> bool:
    gifts = (content.heirlooms[name].grants for name in view.hero.heirlooms)
    return any(gift and content.conditions[gift].dark_vision for gift in gifts)


def readies_spells(content: Content, view: View) -> bool:
    """Whether an heirloom will have a spell ready before the first blow, with no turn spent."""
    return any(
        ability.on is Occasion.SIGHT and isinstance(effect, effects.Ready)
        for name in view.hero.heirlooms
        for ability in content.heirlooms[name].abilities
        for effect in ability.effects
    )
