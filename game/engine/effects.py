"""Carrying out the effects of ``packs.effects``: one handler for each."""

from functools import singledispatch

from msgspec import Struct

from game.engine import carrying, events, hands, harm, light
from game.engine.circumstances import body, rider, save_edge
from game.engine.requests import Getaway, Noise, Summons
from game.engine.rolling import roll
from game.engine.scene import Scene, what
from game.packs import effects
from game.packs.effects import Ability, Power, Recipient, Trigger
from game.rules.dice import Dice
from game.rules.odds import save_pushes
from game.world.things import Creature, Hero, Monster, Npc


class Working(Struct):
    """A power under way. ``cause`` is the id to blame for a death, ``x`` a spell's X."""

    scene: Scene
    source: Creature
    cause: str
    x: int = 0
    halved: bool = False

    def roll(self, dice: Dice) -> int:
        return dice.roll(self.scene.die("effect", self.source), self.x)


def use_ability(scene: Scene, user: Creature, ability: Ability, target: Creature) -> None:
    if all((user if e.who is Recipient.SELF else target).dead for e in ability.effects):
        return
    if isinstance(user, Npc):
        if ability.uses:
            user.used[ability.name] = user.used.get(ability.name, 0) + 1
        if ability.recharge:
            # One more, because the go in which it is used counts down too.
            user.recharging[ability.name] = ability.recharge + 1
    action = ability.on is Trigger.ACTION
    scene.emit(events.AbilityUsed(scene.who(user), ability.name, scene.who(target), action))
    invoke(Working(scene, user, harm.blame(user)), ability, target)


def invoke(working: Working, power: Power, target: Creature) -> None:
    saved = not target.dead and _saves(working, power, target)
    working.halved = saved
    for effect in power.effects:
        recipient = working.source if effect.who is Recipient.SELF else target
        warded = saved and not (power.half and isinstance(effect, effects.Damage))
        if not warded and not recipient.dead:
            apply(effect, working, recipient)


def _saves(working: Working, power: Power, target: Creature) -> bool:
    """A save is an ordinary roll (ROLL-1), pushed by the standing order (ROLL-5)."""
    if power.save is None:
        return False
    scene, world = working.scene, working.scene.world
    edge = save_edge(world, target, power.save)
    if danger := rider(world, power, target, working.x):
        shield = hands.has_shield(world, target, target.held)
        edge = edge.pushed(save_pushes(body(world, target), danger, shield))
    result = roll(scene, target, "save", target.score(power.save), edge)
    scene.show(target, events.SaveRolled(scene.who(target), power.save, result, result.succeeds))
    return result.succeeds


@singledispatch
def apply(effect: effects.BaseEffect, working: Working, target: Creature) -> None:
    raise NotImplementedError(type(effect))


@apply.register
def _damage(effect: effects.Damage, working: Working, target: Creature) -> None:
    amount = working.roll(effect.amount) // (2 if working.halved else 1)
    harm.hurt(working.scene, target, amount, working.cause, direct=effect.direct)


@apply.register
def _heal(effect: effects.Heal, working: Working, target: Creature) -> None:
    amount = min(target.wounds, working.roll(effect.amount))
    target.wounds -= amount
    if amount:
        working.scene.show(target, events.Healed(working.scene.who(target), amount))


@apply.register
def _inflict(effect: effects.Inflict, working: Working, target: Creature) -> None:
    # A condition is never renewed while it lasts, so that nobody is held helpless for good.
    if effect.condition in target.conditions:
        return
    scene, rounds = working.scene, max(1, working.roll(effect.rounds))
    target.conditions[effect.condition] = rounds
    scene.show(target, events.Afflicted(scene.who(target), effect.condition, rounds))


@apply.register
def _drain(effect: effects.Drain, working: Working, target: Creature) -> None:
    scene = working.scene
    if isinstance(target, Hero):
        target.drained[effect.attribute] = target.drained.get(effect.attribute, 0) + effect.amount
    elif isinstance(target, Npc):
        target.drained += effect.amount
    scene.show(target, events.Drained(scene.who(target), effect.attribute, effect.amount))
    carrying.shed(scene, target)
    if target.score(effect.attribute) < 0:
        harm.kill(scene, target, working.cause)


@apply.register
def _stress(effect: effects.Stress, working: Working, target: Creature) -> None:
    if isinstance(target, Hero):  # ROLL-4
        amount = working.roll(effect.amount)
        target.stress += amount
        working.scene.emit(events.Stressed(working.scene.who(target), amount))
        carrying.shed(working.scene, target)


@apply.register
def _corrode(effect: effects.Corrode, working: Working, target: Creature) -> None:
    scene = working.scene
    if amount := min(scene.world.armor(target), working.roll(effect.amount)):
        harm.dent(target, amount)
        scene.show(target, events.Corroded(scene.who(target), amount))


@apply.register
def _douse(effect: effects.Douse, working: Working, target: Creature) -> None:
    if flame := hands.burning(target):
        light.burn_out(working.scene, target, flame)


@apply.register
def _steal(effect: effects.Steal, working: Working, target: Creature) -> None:
    scene, thief, world = working.scene, working.source, working.scene.world
    loose = carrying.loose_items(world, target)
    if loose and isinstance(thief, Monster) and not thief.dead and thief is not target:
        item = max(loose, key=world.worth)
        target.remove(item)
        thief.pack.append(item)
        scene.emit(events.Robbed(scene.who(thief), scene.who(target), what(item)))
        scene.requests.append(Getaway(thief))


@apply.register
def _alarm(effect: effects.Alarm, working: Working, target: Creature) -> None:
    working.scene.requests.append(Noise(target.pos, effect.radius, alarm=True))


@apply.register
def _summon(effect: effects.Summon, working: Working, target: Creature) -> None:
    request = Summons(working.source, effect.monster, working.roll(effect.count))
    working.scene.requests.append(request)


def end_go(scene: Scene, creature: Creature) -> None:
    """Conditions and recharges count down at the end of a creature's own go."""
    for name in list(creature.conditions):
        creature.conditions[name] -= 1
        if not creature.conditions[name]:
            del creature.conditions[name]
            scene.show(creature, events.Recovered(scene.who(creature), name))
    if isinstance(creature, Npc) and creature.recharging:
        creature.recharging = {name: n - 1 for name, n in creature.recharging.items() if n > 1}
