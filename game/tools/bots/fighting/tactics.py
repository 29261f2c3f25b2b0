"""How the careful bot fights: by the odds, and by talk, magic or flight when they are bad."""

from collections import Counter
from collections.abc import Iterator

from game.packs.content import Content
from game.packs.definitions import ItemKind
from game.packs.effects import Inflict
from game.packs.powers import Power, Target
from game.play.advice.targeting import engage, likeliest_foe
from game.play.commands import Ascend, Cast, Shoot, Step, Strike, Use, Wait
from game.play.odds.forecast import AttackKind, AttackOption
from game.play.view import Chart, MonsterView, View
from game.play.walks.base import Stop
from game.play.walks.flee import Flee
from game.rules.heirloom_styles import Style
from game.rules.npcs import HANGING_BACK, Shock, Speed
from game.tools.bots.base import Wishes
from game.tools.bots.estimates import (
    DIRE,
    WORRYING,
    fight_danger,
    heals,
    power_damage,
    stamina,
)
from game.tools.bots.fighting import heirlooms
from game.tools.bots.fighting.flight import bait_the_keeper, make_room_to_push, run_for_home
from game.tools.bots.fighting.footwork import Footwork
from game.tools.bots.fighting.parley import Parley
from game.tools.bots.policies import Aid, Player, Policy
from game.world.grid.geometry import Pos, bearing, distance, neighbours
from game.world.state.creatures import Mood, Role

_SLOTS_IN_HAND = 1
"""With more free slots than this, it pushes in any fight that is not a formality."""
_STALEMATE = 30
"""After this many rounds it stops waiting for the foe."""
_FLIGHTS_A_FLOOR = 8
"""After running to the same stairs or sanctuary so many times, it stands and fights."""


class Tactics:
    def __init__(self, content: Content, style: Style, player: Player) -> None:
        self._content, self._style, self._player = content, style, player
        self._parley = Parley(content, glib=player.policy is Policy.SMOOTH_TALKER)
        self._fleeing = False
        self._waited = 0
        """Goes since it last saw a hunter."""
        self._flights: Counter[int] = Counter()

    def wishes(self, view: View) -> Wishes:
        """Nothing, if there is no more to be done about this fight than to walk on."""
        assert view.fight is not None and view.chart is not None
        hunters = [monster for monster in view.monsters if monster.mood is Mood.HUNTING]
        danger = fight_danger(self._content, view, hunters)
        nimble = self._player.without is not Aid.POSITION
        footwork = Footwork(self._content, view, view.chart) if nimble else None
        if footwork:
            yield from footwork.dodge(keep_close=not (self._fleeing or self._is_shy(view)))
        if stamina(view.hero) < 3 and view.hero.wounds > 1:
            yield from self.heal(view)
        if not hunters:
            self._waited += 1
            if self._waited < _STALEMATE and not view.homeward_bound:
                yield Wait()
            return
        self._waited = 0
        if footwork and view.fight.round < 2 * _STALEMATE:
            yield from self._keep_clear(view, hunters)
        yield from self._parley.wishes(view, hunters, danger, fleeing=self._fleeing)
        if self._player.policy is Policy.BYSTANDER and self._can_leave_it(view, HANGING_BACK):
            yield Wait()
        yield from heirlooms.use_powers(self._content, view, hunters, danger)
        yield from self._work_magic(view, hunters, danger)
        if view.fight.round == 1:
            self._fleeing = False
        if view.fight.round < _STALEMATE or stamina(view.hero) < 0:
            self._fleeing |= danger > DIRE and self._could_get_away(view, hunters)
            yield from self._withdraw(view) if self._fleeing else ()
        foe = self._target(view, hunters)
        if footwork:
            yield from footwork.shove(min(view.hero.free_slots, int(danger > WORRYING)))
            yield from () if self._is_shy(view) else footwork.improve(foe)
        option = self._option(view, foe)
        if option and option.ready:
            yield from self._attack(view, option, danger)
        elif view.fight.round < 2 * _STALEMATE:
            yield from self._close_in(view, foe)

    def in_flight(self, view: View, chart: Chart) -> Wishes:
        """What is worth a go, with the keeper behind."""
        if stamina(view.hero) < 3 and view.hero.wounds > 1:
            yield from self.heal(view)
        yield from bait_the_keeper(view)
        yield from make_room_to_push(self._content, view)
        yield from run_for_home(self._content, view, chart)

    def _is_shy(self, view: View) -> bool:
        """An archer, a caster or the badly hurt would rather have hirelings stand between."""
        armed = any(self._content.items[item.kind].range for item in view.hero.inventory)
        afar = (self._style is Style.RANGED and armed) or (
            self._style is Style.CASTER and view.hero.readied
        )
        return bool(afar or stamina(view.hero) < 2) and self._can_leave_it(view, HANGING_BACK)

    def _can_leave_it(self, view: View, goes: int) -> bool:
        """Whether there are hirelings who have not yet been left to it for so many goes."""
        helped = any(follower.role is not Role.BEARER for follower in view.followers)
        return (
            helped
            and view.fight is not None
            and view.fight.hung_back < goes
            and view.fight.round < _STALEMATE
        )

    def _target(self, view: View, hunters: list[MonsterView]) -> MonsterView:
        """Of those that it can attack now: one that is winding up, a leader, or the most hurt."""

        def merit(foe: MonsterView) -> tuple[bool, bool, bool, int, int]:
            intent = view.intent_of(foe)
            urgent = intent is not None and (view.hero.pos in intent.tiles or not intent.tiles)
            leads = (
                foe.nerve is not None
                and foe.nerve.shock is Shock.LEADER_FELL
                and foe.speaker == foe.id
            )
            beside = distance(foe.pos, view.hero.pos) == 1
            return urgent, beside, leads and not foe.armor, foe.wounds, -foe.armor

        ready = [foe for foe in hunters if (o := view.forecast.option(foe.id)) and o.ready]
        return max(ready, key=merit) if ready else likeliest_foe(view) or hunters[0]

    def heal(self, view: View) -> Wishes:
        for item in (item for member in view.party for item in member.inventory):
            power = self._content.spells.get(item.spell) or self._content.items[item.kind].use
            if heals(power):
                yield Use(item.id, *view.hero.pos)

    def _keep_clear(self, view: View, hunters: list[MonsterView]) -> Wishes:
        chart, here = view.chart, view.hero.pos
        fighters = [f.pos for f in view.followers if f.role is not Role.BEARER]
        if not (chart and self._is_shy(view)) or (view.fight and view.fight.stepped):
            return

        def room(pos: Pos) -> int:
            return min(3, *(distance(foe.pos, pos) for foe in hunters))

        bearers = [f.pos for f in view.followers if f.role is Role.BEARER]
        safe = chart.clear & chart.visible
        tiles = [p for p in neighbours(here) if safe[p] and room(p) > room(here)]
        if best := max(
            tiles, key=lambda p: (room(p), p in fighters, p not in bearers), default=None
        ):
            yield Step(bearing(here, best))

    def _work_magic(self, view: View, hunters: list[MonsterView], danger: float) -> Wishes:
        content, hero = self._content, view.hero
        caster = self._style is Style.CASTER
        if danger > WORRYING:
            for item in (item for member in view.party for item in member.inventory):
                power = content.spells.get(item.spell) or content.items[item.kind].use
                spare = power and item.kind not in content.heirlooms
                if power and spare and power_damage(content, power, hero.spell_x) >= 4:
                    yield from (Use(item.id, *at) for at in self._aims(view, hunters, power))
        spells = sorted(
            (content.spells[name] for name in hero.spells),
            key=lambda spell: (
                spell.id != hero.readied,
                -power_damage(content, spell, hero.spell_x),
            ),
        )
        worth_it = danger > (0.08 if caster else WORRYING) and hero.free_slots > 1
        for spell in spells:
            held = spell.id == hero.readied
            if power_damage(content, spell, hero.spell_x) >= 3 and (worth_it or held):
                push = int(danger > WORRYING and hero.free_slots > 2 and not held)
                yield from (Cast(spell.id, *at, push) for at in self._aims(view, hunters, spell))

    def _aims(self, view: View, hunters: list[MonsterView], power: Power) -> Iterator[Pos]:
        """Foes who are not out of it already, and whom it can hit without hitting the party."""
        reach = power.area.mean(view.hero.spell_x)
        for foe in hunters:
            spared = power.spares or (power.target is Target.CREATURE and not reach)
            clear = spared or all(distance(m.pos, foe.pos) > reach for m in view.party)
            near = power.target is not Target.SELF or distance(foe.pos, view.hero.pos) <= reach
            traits = self._content.monsters[foe.kind].traits
            proof = any(
                c.spellproof or c.reflects
                for c in map(self._content.conditions.__getitem__, traits)
            )
            inflicts = any(isinstance(effect, Inflict) for effect in power.effects)
            if clear and near and not (inflicts and foe.conditions) and not proof:
                yield foe.pos

    def _option(self, view: View, foe: MonsterView) -> AttackOption | None:
        shot = view.forecast.option(foe.id, AttackKind.SHOOT)
        blow = view.forecast.option(foe.id, AttackKind.STRIKE)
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
        if self._flights[view.depth] >= _FLIGHTS_A_FLOOR:
            return False
        speeds = {self._content.monsters[foe.kind].speed for foe in hunters}
        lead = min(distance(foe.pos, view.hero.pos) for foe in hunters)
        alone = all(follower.role is Role.BEARER for follower in view.followers)
        return speeds == {Speed.SLOW} or (Speed.FAST not in speeds and (lead > 2 or alone))

    def _withdraw(self, view: View) -> Wishes:
        step = Flee().next_step(view)
        if isinstance(step, Stop):
            self._fleeing = False
            if step in (Stop.SHELTERED, Stop.AT_THE_WAY_OUT):
                self._flights[view.depth] += 1
                yield Ascend()
        else:
            assert view.chart is not None
            arrives = (
                isinstance(step, Step) and view.chart.sanctuary[step.direction.of(view.hero.pos)]
            )
            self._flights[view.depth] += bool(arrives)
            yield step

    def _attack(self, view: View, option: AttackOption, danger: float) -> Wishes:
        hero, plain = view.hero, option.chances()
        spare = hero.free_slots > _SLOTS_IN_HAND and danger > WORRYING / 8
        pushes = min(hero.free_slots, int(plain.hero_dies > 0.005 or danger > WORRYING or spare))
        rash = option.chances(pushes).risk > view.forecast.risk_of_waiting() + 0.02
        if rash and self._can_leave_it(view, HANGING_BACK - 1):
            yield Wait()
        for item in hero.inventory if option.way is AttackKind.SHOOT else ():
            gear = self._content.items[item.kind]
            if gear.kind is ItemKind.AMMO and gear.counts_as and not item.loaded:
                yield Use(item.id)
        yield (Strike if option.way is AttackKind.STRIKE else Shoot)(option.target, pushes)

    def _close_in(self, view: View, foe: MonsterView) -> Wishes:
        """What will come anyway is best met standing."""
        assert view.fight is not None
        species = self._content.monsters[foe.kind]
        shoots = any(attack.range for attack in species.attacks) or species.spells or foe.delayed
        engaged = any(distance(f.pos, foe.pos) == 1 for f in view.followers)
        next_to = distance(foe.pos, view.hero.pos) == 2 and not view.fight.stepped
        fit = stamina(view.hero) > 2 and (self._style is Style.MELEE or shoots or not engaged)
        eager = (
            view.fight.round > 6 or view.fight.hung_back or (fit and (shoots or next_to or engaged))
        )
        if eager and not isinstance(step := engage(view, foe), Wait):
            yield step
        elif eager and shoots and not engaged:
            return  # To stand where it cannot be reached is only to be shot at.
        if view.fight.round < _STALEMATE:
            yield Wait()
