"""Choosing a foe, and the next command that gets at it. It goes by the view alone."""

from game.packs.content import Content
from game.packs.definitions import Heirloom, ItemKind
from game.play.advice.footing import firm_ground, unknown_ground
from game.play.commands import (
    Command,
    Shoot,
    Step,
    Strike,
    Wait,
)
from game.play.odds.forecast import AttackKind, ShoveOption
from game.play.view import MonsterView, View
from game.rules.combat import UNARMED_DAMAGE, flanks
from game.world.grid.geometry import Pos, bearing, distance, neighbours
from game.world.grid.paths import PathMap
from game.world.state.creatures import Mood, Role
from game.world.state.floor import Sighting


def likeliest_foe(view: View) -> MonsterView | None:
    """A hunter before a sleeper, the nearest, and of those the most hurt."""
    return min(
        (monster for monster in view.monsters if monster.threatening),
        key=lambda m: (
            m.mood is not Mood.HUNTING,
            distance(m.pos, view.hero.pos),
            -m.wounds,
            m.armor,
        ),
        default=None,
    )


def engage(view: View, foe: MonsterView, pushes: int = 0) -> Command:
    """Strike or shoot if that can be done from here, or else close in, but not onto a mark."""
    option = view.forecast.option(foe.id)
    if option and option.ready:
        return (Strike if option.way is AttackKind.STRIKE else Shoot)(foe.id, pushes)
    return close_in(view, foe.pos)


def close_in(view: View, goal: Pos) -> Step | Wait:
    """A step towards where a foe is, or was last seen."""
    if view.chart is None:
        return Wait()
    ground = firm_ground(view, view.chart)
    for other in view.monsters:
        ground[other.pos] = 0 if other.threatening else max(1, ground[other.pos])
    to = PathMap(ground, [goal]).toward(view.hero.pos)
    # A foe that carries a light can be seen across ground that cannot.
    to = to or PathMap(ground | unknown_ground(view.chart), [goal]).toward(view.hero.pos)
    if to in (marked := view.marked) and view.hero.pos not in marked:
        return Wait()
    return Step(bearing(view.hero.pos, to)) if to else Wait()


def follow_trail(view: View, trail: Sighting) -> Sighting | None:
    """Where that foe was last seen. None once it is no foe, or is plainly not there."""
    if foe := view.monster(trail.id):
        return Sighting(foe.id, foe.kind, foe.pos) if foe.threatening else None
    if view.chart is None or view.chart.visible[trail.pos]:
        return None
    return trail if distance(trail.pos, view.hero.pos) > 1 else None


def can_shoot(content: Content, view: View) -> bool:
    """Whether the hero has a weapon for it, whatever the range and the Ammo."""
    arms = (content.items[item.kind] for item in view.hero.inventory)
    return any(gear.kind is ItemKind.WEAPON and gear.range for gear in arms)


def ready_heirlooms(content: Content, view: View) -> list[Heirloom]:
    """Those with a power that has a use left."""
    return [
        heirloom
        for item in view.hero.inventory
        if (heirloom := content.heirlooms.get(item.kind)) and heirloom.use
        if heirloom.uses is None or item.used < heirloom.uses
    ]


def best_shove(view: View) -> ShoveOption | None:
    """Of those on foes alongside: into something, then one that breaks off an intent."""
    shoves = filter(None, (view.forecast.shove(m.id) for m in view.monsters if m.threatening))
    return max(shoves, key=lambda x: (bool(x.into), x.interrupts, x.slams), default=None)


def flanking_steps(view: View, foe: MonsterView) -> list[Pos]:
    """The free tiles beside the hero from which a companion would be on the foe's far side."""
    chart, friends = view.chart, [f.pos for f in view.followers if f.role is not Role.BEARER]
    taken = {figure.pos for figure in (*view.party, *view.monsters)}
    return [
        pos
        for pos in neighbours(view.hero.pos)
        if any(flanks(foe.pos, pos, friend) for friend in friends)
        and chart
        and chart.clear[pos]
        and pos not in taken
    ]


def step_toward(view: View, goal: Pos) -> Step | None:
    """Round creatures and hazards, so that it is never a blow."""
    if view.chart is None or not view.chart.terrain_at(goal):
        return None
    ground = firm_ground(view, view.chart)
    for monster in view.monsters:
        ground[monster.pos] = 0
    ground[view.hero.pos] = 1
    to = PathMap(ground, [goal]).toward(view.hero.pos)
    return Step(bearing(view.hero.pos, to)) if to and not view.monster_at(to) else None


def by_danger(content: Content, view: View) -> list[MonsterView]:
    """Those in sight: hunters, then whatever else may attack, and the deadliest of each first."""

    def danger(monster: MonsterView) -> tuple[bool, bool, int]:
        species = content.monsters[monster.kind]
        damage = max((attack.damage for attack in species.attacks), default=UNARMED_DAMAGE)
        might = (damage * species.actions + len(species.abilities)) * (monster.skill + 4)
        return monster.mood is Mood.HUNTING, monster.threatening, might + monster.hd

    return sorted(view.monsters, key=danger, reverse=True)
