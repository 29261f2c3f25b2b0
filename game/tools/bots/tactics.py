"""How the careful bot fights: by the odds, and by talk, magic or flight when they are bad."""

from collections.abc import Iterator

from game.packs.content import Content
from game.packs.powers import Power, Target
from game.play.commands import Ascend, Cast, Shoot, Step, Strike, Talk, Use, Wait
from game.play.forecast import AttackOption, Way
from game.play.targeting import engage, likeliest_foe
from game.play.view import MonsterView, View
from game.play.walks.base import Stop
from game.play.walks.flee import Flee
from game.rules.npcs import Speed, Topic
from game.tools.bots.base import Wishes
from game.tools.bots.estimates import Style, fight_danger, heals, power_damage, stamina
from game.tools.bots.policies import Player, Policy
from game.world.creatures import Mood, Role
from game.world.geometry import Pos, bearing, distance, neighbours

_WORRYING, _DIRE = 0.5, 1.5
_STALEMATE = 30
"""After this many rounds it stops waiting for the foe."""


class Tactics:
    def __init__(self, content: Content, style: Style, player: Player) -> None:
        self._content, self._style, self._player = content, style, player
        self._fleeing = False

    def wishes(self, view: View) -> Wishes:
        """Nothing, if there is no more to be done about this fight than to walk on."""
        assert view.fight is not None
        hunters = [monster for monster in view.monsters if monster.mood is Mood.HUNTING]
        danger = fight_danger(self._content, view, hunters)
        if stamina(view.hero) < 3 and view.hero.wounds > 1:
            yield from self.heal(view)
        if not hunters:
            if view.fight.round < _STALEMATE and not view.has_prize:
                yield (Wait())
            return
        if view.fight.round < 2 * _STALEMATE:
            yield from self._keep_clear(view, hunters)
        yield from self._parley(view, hunters, danger)
        helped = any(f.role is not Role.BEARER for f in view.followers)
        if self._player.policy is Policy.BYSTANDER and helped and view.fight.round < _STALEMATE:
            yield Wait()
        yield from self._work_magic(view, hunters, danger)
        foe = likeliest_foe(view)
        assert foe is not None
        option = self._option(view, foe)
        if view.fight.round == 1:
            self._fleeing = False
        if view.fight.round < _STALEMATE:
            self._fleeing |= danger > _DIRE and self._could_get_away(view, hunters)
            yield from self._withdraw(view) if self._fleeing else ()
        if option and option.ready:
            yield from self._attack(view, option, danger)
        elif view.fight.round < 2 * _STALEMATE:
            yield from self._close_in(view, foe)

    def heal(self, view: View) -> Wishes:
        for item in (item for member in view.party for item in member.inventory):
            power = self._content.spells.get(item.spell) or self._content.items[item.kind].use
            if heals(power):
                yield Use(item.id, *view.hero.pos)

    def _keep_clear(self, view: View, hunters: list[MonsterView]) -> Wishes:
        """An archer, a caster or the badly hurt steps back and lets the hirelings stand between."""
        chart, here = view.chart, view.hero.pos
        fighters = [f.pos for f in view.followers if f.role is not Role.BEARER]
        shy = self._style is not Style.MELEE or stamina(view.hero) < 2
        if not (chart and shy and fighters) or (view.fight and view.fight.stepped):
            return

        def room(pos: Pos) -> int:
            return min(3, *(distance(foe.pos, pos) for foe in hunters))

        bearers = [f.pos for f in view.followers if f.role is Role.BEARER]
        safe = chart.passable & chart.visible & ~chart.hazards & ~chart.shut
        tiles = [p for p in neighbours(here) if safe[p] and room(p) > room(here)]
        if best := max(
            tiles, key=lambda p: (room(p), p in fighters, p not in bearers), default=None
        ):
            yield Step(bearing(here, best))

    def _parley(self, view: View, hunters: list[MonsterView], danger: float) -> Wishes:
        for foe in hunters:
            topics = [overture.topic for overture in foe.overtures]
            glib = self._player.policy is Policy.SMOOTH_TALKER
            free = [Topic.BARGAIN, Topic.GIFT]
            rolled = [Topic.FEED, Topic.BRIBE, Topic.BLUFF] if danger > _WORRYING or glib else []
            yield from (Talk(foe.id, topic) for topic in free if topic in topics)
            if distance(foe.pos, view.hero.pos) > 1 or danger > _DIRE or glib:
                push = min(1, view.hero.free_slots)
                yield from (Talk(foe.id, topic, push) for topic in rolled if topic in topics)
            morale = self._content.monsters[foe.kind].morale or 12
            if Topic.THREATEN in topics and morale <= 8 and distance(foe.pos, view.hero.pos) > 2:
                yield Talk(foe.id, Topic.THREATEN)

    def _work_magic(self, view: View, hunters: list[MonsterView], danger: float) -> Wishes:
        content, hero = self._content, view.hero
        caster = self._style is Style.CASTER
        if danger > _WORRYING:
            for item in (item for member in view.party for item in member.inventory):
                power = content.spells.get(item.spell) or content.items[item.kind].use
                if power and power_damage(content, power, hero.spell_x) >= 4:
                    yield from (Use(item.id, *at) for at in self._aims(view, hunters, power))
        spells = sorted(
            (content.spells[name] for name in hero.spells),
            key=lambda spell: (
                spell.id != hero.readied,
                -power_damage(content, spell, hero.spell_x),
            ),
        )
        worth_it = danger > (0.08 if caster else _WORRYING) and hero.free_slots > 1
        for spell in spells:
            held = spell.id == hero.readied
            if power_damage(content, spell, hero.spell_x) >= 3 and (worth_it or held):
                push = int(danger > _WORRYING and hero.free_slots > 2 and not held)
                yield from (Cast(spell.id, *at, push) for at in self._aims(view, hunters, spell))

    def _aims(self, view: View, hunters: list[MonsterView], power: Power) -> Iterator[Pos]:
        """Foes who are not out of it already, and whom it can hit without hitting the party."""
        reach = power.area.mean(view.hero.spell_x)
        for foe in hunters:
            spared = power.spares or (power.target is Target.CREATURE and not reach)
            clear = spared or all(distance(m.pos, foe.pos) > reach for m in view.party)
            near = power.target is not Target.SELF or distance(foe.pos, view.hero.pos) <= reach
            traits = self._content.monsters[foe.kind].traits
            proof = any(self._content.conditions[name].spellproof for name in traits)
            if clear and near and not foe.conditions and not proof:
                yield foe.pos

    def _option(self, view: View, foe: MonsterView) -> AttackOption | None:
        shot = view.forecast.option(foe.id, Way.SHOOT)
        blow = view.forecast.option(foe.id, Way.STRIKE)
        if not (shot and blow) or shot.blunted:
            return blow
        if not blow.ready:
            return shot
        return max(
            shot,
            blow,
            key=lambda o: (
                o.chances().foe_hit * o.attack.attacker.damage
                - o.chances().hero_hit * o.attack.defender.damage
            ),
        )

    def _could_get_away(self, view: View, hunters: list[MonsterView]) -> bool:
        """With a head start, or from the slow. Otherwise running only gives them free blows."""
        speeds = {self._content.monsters[foe.kind].speed for foe in hunters}
        lead = min(distance(foe.pos, view.hero.pos) for foe in hunters)
        alone = all(follower.role is Role.BEARER for follower in view.followers)
        return speeds == {Speed.SLOW} or (Speed.FAST not in speeds and (lead > 2 or alone))

    def _withdraw(self, view: View) -> Wishes:
        step = Flee().next_step(view)
        if isinstance(step, Stop):
            self._fleeing = False
            if step in (Stop.SHELTERED, Stop.AT_THE_WAY_OUT):
                yield (Ascend())
        else:
            yield step

    def _attack(self, view: View, option: AttackOption, danger: float) -> Wishes:
        hero, plain = view.hero, option.chances()
        pushes = min(hero.free_slots, int(plain.hero_dies > 0.005 or danger > _WORRYING))
        helped = any(f.role is not Role.BEARER for f in view.followers)
        rash = option.chances(pushes).risk > view.forecast.risk_of_waiting() + 0.02
        if helped and rash and view.fight and view.fight.round < _STALEMATE:
            yield Wait()
        yield (Strike if option.way is Way.STRIKE else Shoot)(option.target, pushes)

    def _close_in(self, view: View, foe: MonsterView) -> Wishes:
        """What will come anyway is best met standing."""
        assert view.fight is not None
        species = self._content.monsters[foe.kind]
        shoots = any(attack.range for attack in species.attacks) or species.spells
        engaged = any(distance(f.pos, foe.pos) == 1 for f in view.followers)
        next_to = distance(foe.pos, view.hero.pos) == 2 and not view.fight.stepped
        fit = stamina(view.hero) > 2 and (self._style is Style.MELEE or shoots or not engaged)
        eager = view.fight.round > 6 or (fit and (shoots or next_to or engaged))
        if eager and not isinstance(step := engage(view, foe), Wait):
            yield step
        if view.fight.round < _STALEMATE:
            yield Wait()
