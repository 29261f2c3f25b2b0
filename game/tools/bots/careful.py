"""The bot that outfits, hires, reads the odds, talks, retreats, banks and rests."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from game.packs.content import Content
from game.packs.definitions import Bar, ItemKind
from game.play.advice.targeting import engage
from game.play.commands import (
    Ascend,
    Depart,
    Descend,
    Drop,
    Force,
    Forgo,
    Mend,
    Order,
    Prepare,
    Repair,
    Search,
    Take,
    Talk,
    Test,
    Use,
    Wait,
    Work,
)
from game.play.view import Chart, Find, MonsterView, View
from game.rules.heirloom_styles import Style
from game.rules.npcs import Topic
from game.tools.bots import countering_moves
from game.tools.bots.base import Bot, Wishes
from game.tools.bots.encounters.approaches import TALKING, Opening
from game.tools.bots.encounters.raider import Raider
from game.tools.bots.estimates import (
    WORRYING,
    Loadout,
    fight_danger,
    power_damage,
    safe_wounds,
    stamina,
)
from game.tools.bots.fighting import heirlooms
from game.tools.bots.fighting.footwork import Footwork, steps_into_the_way
from game.tools.bots.fighting.tactics import Tactics
from game.tools.bots.handicaps import going_without
from game.tools.bots.navigator import mask_of
from game.tools.bots.policies import Aid, Player, Policy
from game.tools.bots.shopping import Shopper, needs_rest
from game.world.grid.geometry import Direction, Pos, distance
from game.world.grid.masks import grown, terrain_mask
from game.world.state.creatures import Mood, Role
from game.world.state.floor import Sighting
from game.world.state.items import Item

_SPARE_SLOTS = 2
_TOO_MUCH, _EASY = 1.0, 0.4
_COMMANDS_A_FLOOR = 1500
_TRIPS_A_FLOOR, _RETREATS_A_FLOOR = 3, 7
_COMMANDS_A_VISIT = 150
_AUDIENCE = 30
_WEARY, _RICH = 4, 500
_GOOD_ODDS = 0.7
"""Of a ruse on the peaceful, since one that fails starts a fight with the defiant."""
_RUSES = (Topic.BLUFF, Topic.THREATEN, Topic.BRIBE, Topic.FEED)


class Careful(Bot):
    """Unless it is given a style, it takes one that suits its hero's best attribute."""

    style: Style

    def __init__(self, content: Content, view: View, player: Player | None = None) -> None:
        super().__init__(content)
        self._player = player = player or Player()
        self.style = style = player.style or heirlooms.natural_style(content, view)
        self._mode = content.modes[view.mode]
        self._loadout = Loadout(content, style)
        self._shopper = Shopper(content, style, self._loadout)
        self._tactics = Tactics(content, style, player)
        openings = [x for x in Opening if player.without is not Aid.TALK or x not in TALKING]
        self._raider = Raider(
            content, openings, pushes=player.without is not Aid.PUSH, thrifty=True
        )
        self._ransoms = content.ransoms
        self._spent: Counter[int] = Counter()
        self._trips: Counter[int] = Counter()
        self._waited: Counter[int] = Counter()
        self._rests_left: dict[int, int] = {}
        self._working = 1
        self._homeward = False
        self._errands = self._been_home = 0
        self._sightings: tuple[Sighting, ...] = ()
        self._wanted: set[Pos] = set()
        self._dropped: set[int] = set()

    def wishes(self, view: View) -> Wishes:
        wishes, aid = super().wishes(view), self._player.without
        if view.offer and not (view.fight or view.road):
            wishes = chain(heirlooms.choose(self.content, view, self.style), wishes)
        if view.has_light and not view.fight:
            wishes = countering_moves.dousing_first(self.content, view, wishes)
        if view.in_flight:
            wishes = (wish for wish in wishes if not isinstance(wish, Descend))
        if view.intents and aid is not Aid.POSITION:
            wishes = (wish for wish in wishes if not steps_into_the_way(view, wish))
        return going_without(aid, self.content, view, wishes) if aid else wishes

    def in_the_village(self, view: View) -> Wishes:
        if view.hero.order.above_percent > 1:
            yield Order(int(self._player.without is not Aid.PUSH), 1, 0)
        yield from self._shelter(view)
        mended = [winch.floor for winch in view.winches if winch.mended]
        yield Depart(max([1, *(floor for floor in mended if floor <= self._working)]))

    def _shelter(self, view: View) -> Wishes:
        assert view.haven is not None
        # A sanctuary whose rests are used up is only a stop on the way.
        self._homeward &= view.haven.rests == 0 and needs_rest(view) and not view.homeward_bound
        if self._mode.has_hoists:
            self._homeward = self._would_ride_home(view)
        self._rests_left[view.depth] = view.haven.rests or 0
        self._errands += 1
        if self._errands < _COMMANDS_A_VISIT:
            yield from self._shopper.wishes(view, view.haven)

    def _would_ride_home(self, view: View) -> bool:
        """By a winch in this sanctuary, once, if it is worn down or has much to spend."""
        hero = view.hero
        here = any(winch.mended and winch.floor == view.depth for winch in view.winches)
        worn = hero.wounds or hero.stress >= _WEARY or 2 * hero.armor < hero.full_armor
        if view.chart is None:
            self._been_home = view.tally.deepest
        due = here and self._been_home < view.depth
        return due and bool(worn or hero.savings > _RICH * view.depth)

    def in_the_mine(self, view: View, chart: Chart) -> Wishes:
        self._working = max(self._working, view.depth)
        self._spent[view.depth] += 1
        if view.haven:
            yield from self._shelter(view)
        else:
            self._errands = 0
        yield from self._go_for_the_stakes(view)
        yield from self._tactics.in_flight(view, chart) if view.in_flight and view.fight else ()
        yield from self._steal_away(view, chart)
        if view.rivals:
            yield from countering_moves.deal_with_rivals(self.content, view)
        if view.news:
            yield from countering_moves.avert(
                self.content, view, in_the_dark=self._in_the_dark(view)
            )
        if view.fight:
            self.navigator.reroute()
            if not chart.sanctuary[view.hero.pos]:
                yield from self._tactics.wishes(view)
        else:
            if (view.news or chart.fires.any()) and self._player.without is not Aid.POSITION:
                yield from Footwork(self.content, view, chart).dodge(keep_close=False)
            yield from self.go_home(view, chart) if view.pursuit else ()
            yield from self._see_to_things(view)
            yield from self._talk(view)
            yield from self._stalk(view)
            yield from self._pick_up(view)
        if view.news or view.sightings != self._sightings:
            self._sightings, self.navigator.shunned = view.sightings, self._too_dangerous(view)
        if not self._homeward and self._must_turn_back(view, chart):
            self._homeward = True
            self._trips[self._working] += 1
        yield from self._put_off_retiring(view)
        if view.homeward_bound:
            yield from self.go_home(view, chart)
        elif self._homeward:
            yield from self._retreat(view, chart)
        elif view.depth == self._working and not (view.rivals and view.rivals.has_prize):
            yield from self._work_the_floor(view, chart)
        yield from self.go_down(view, chart)

    def _steal_away(self, view: View, chart: Chart) -> Wishes:
        """From a named foe who is too much for it, once it has the trophy."""
        scene = view.encounter
        robbed = scene and scene.lair and not (scene.open or view.homeward_bound)
        if not (robbed and view.fight) or chart.sanctuary[view.hero.pos]:
            return
        hunters = [monster for monster in view.monsters if monster.mood is Mood.HUNTING]
        if fight_danger(self.content, view, hunters) > WORRYING:
            yield from self._tactics.heal(view) if stamina(view.hero) < 3 else ()
            yield from self.go_down(view, chart)

    def _go_for_the_stakes(self, view: View) -> Wishes:
        skips = self._player.without is Aid.STAKES
        if not skips or (view.encounter and view.encounter.lair):
            yield from self._raider.wishes(view, only_the_prize=skips)
        elif view.at_threshold:
            yield Forgo()

    # Upkeep

    def _see_to_things(self, view: View) -> Wishes:
        hero, items = view.hero, self.content.items
        if hero.wounds > max(1, safe_wounds(hero.hd) // 2) and not view.haven:
            yield from self._tactics.heal(view)
        if (winch := view.at_winch) and not winch.mended:
            yield Mend(winch.floor)
        if any(monster.threatening for monster in view.monsters):
            return
        keepers = self._loadout.keepers(hero.inventory)
        for item in hero.inventory:
            gear = items[item.kind]
            if gear.mysterious:
                yield Test(item.id)
            if item in keepers and gear.armor > hero.full_armor:
                yield Use(item.id)
            needs_repair = item in keepers and (item.dents >= 2 or item.worn)
            if (
                needs_repair
                and self._supplies(view) > (not view.in_flight)
                and (not self._homeward or hero.armor < 2)
            ):
                yield Repair(item.id)
        if view.news:
            yield from self._shopper.share_out(view)
        at_work = not (hero.readied or self._homeward or view.haven)
        if (
            self.style is Style.CASTER
            and at_work
            and not heirlooms.readies_spells(self.content, view)
        ):
            merits = {n: power_damage(self.content, self.content.spells[n], 2) for n in hero.spells}
            if merits and max(merits.values()) > 3 and hero.free_slots > _SPARE_SLOTS + 2:
                yield Prepare(max(merits, key=merits.__getitem__))

    def _in_the_dark(self, view: View) -> bool:
        return self.style is Style.SNEAK and heirlooms.prefers_the_dark(self.content, view)

    def _supplies(self, view: View) -> int:
        items = self.content.items
        return sum(items[i.kind].kind is ItemKind.SUPPLY for m in view.party for i in m.inventory)

    # Others

    def _danger_near(self, view: View, near: Pos) -> float:
        known: dict[int, MonsterView | Sighting] = {s.id: s for s in view.sightings}
        known |= {monster.id: monster for monster in view.monsters}
        return fight_danger(
            self.content, view, (m for m in known.values() if distance(m.pos, near) <= 4)
        )

    def _too_dangerous(self, view: View) -> list[Pos]:
        return [s.pos for s in view.sightings if self._danger_near(view, s.pos) > _TOO_MUCH]

    def _talk(self, view: View) -> Wishes:
        for monster in view.monsters:
            topics = [overture.topic for overture in monster.overtures]
            free = (Topic.BARGAIN, Topic.GIFT, Topic.FREE, Topic.FAVOUR)
            yield from (Talk(monster.id, topic) for topic in free if topic in topics)
            if self._would_treat_with(view, monster):
                yield Talk(monster.id, Topic.HAIL)
            guards = not monster.rival and any(
                f.claimed and distance(f.pos, monster.pos) <= 6 for f in view.finds
            )
            if guards and not self._homeward and not self.content.monsters[monster.kind].is_named:
                easy = self._danger_near(view, monster.pos) < _EASY
                ruses = [Topic.BLUFF, Topic.THREATEN] if easy else []
                ruses += [Topic.FEED]
                likely = [o.topic for o in monster.overtures if o.chance >= _GOOD_ODDS]
                yield from (Talk(monster.id, topic) for topic in ruses if topic in likely)
            if self._player.policy is Policy.SMOOTH_TALKER and not monster.amiable:
                yield from (Talk(monster.id, topic) for topic in _RUSES if topic in topics)
            if Topic.RUMOUR in topics and monster.amiable:
                yield Talk(monster.id, Topic.RUMOUR)

    def _stalk(self, view: View) -> Wishes:
        """A sneak strikes first at what is in its way, and has not noticed it."""
        for foe in view.monsters if self._in_the_dark(view) and not self._homeward else ():
            unwary = foe.sneak is not None and foe.threatening and not (foe.captive or foe.rival)
            near = distance(foe.pos, view.hero.pos) <= 2
            easy = unwary and near and self._danger_near(view, foe.pos) < _EASY
            if easy and not isinstance(command := engage(view, foe), Wait):
                yield command

    def _would_treat_with(self, view: View, monster: MonsterView) -> bool:
        terms = self.content.monsters[monster.kind].bargain
        held = (item.kind for member in view.party for item in member.inventory)
        return terms is not None and terms.wants in held

    # Treasure

    def _worth(self, item: Item) -> float:
        """For each slot."""
        if item.kind in self._ransoms:
            return 10**5
        return item.value / max(0.01, self.content.items[item.kind].slots)

    def _to_drop(self, view: View, find: Find) -> list[Item] | None:
        """What must go to make room for it, or None if it is not worth that."""
        hero, items = view.hero, self.content.items
        gear = items[find.item.kind]
        if find.item.kind == view.prize or (
            find.claimed and self._danger_near(view, find.pos) > _EASY
        ):
            return None
        if find.item.id in self._dropped:
            return None
        if gear.is_key or gear.id in self.content.keepsakes:
            return []
        if gear.kind is not ItemKind.TREASURE:
            useful = gear.mysterious or self._loadout.wants(hero.inventory, gear.id)
            return [] if useful and find.fresh and hero.free_slots > gear.slots else None
        bearers = view.bearers_of(gear)
        if any(bearer.free_slots >= gear.slots for bearer in bearers) or not gear.slots:
            return []
        short, going = gear.slots + _SPARE_SLOTS - hero.free_slots, []
        cheap = [
            i for i in hero.inventory if i.value and self._worth(i) < self._worth(find.item) / 1.5
        ]
        for item in (*self._shopper.surplus(view), *sorted(cheap, key=self._worth)):
            if short > 0:
                short -= items[item.kind].slots
                going.append(item)
        return going if short <= (_SPARE_SLOTS - 1 if self._homeward else 0) else None

    def _pick_up(self, view: View) -> Wishes:
        for find in sorted(view.underfoot, key=lambda find: -self._worth(find.item)):
            if (going := self._to_drop(view, find)) is not None and not view.homeward_bound:
                self._dropped.update(item.id for item in going[:1])
                yield from (Drop(item.id) for item in going)
                yield Take(find.item.id)

    def _put_off_retiring(self, view: View) -> Wishes:
        """It leaves treasure that would end the run when banked (HERO-4)."""
        hero = view.hero
        if not view.homeward_bound and hero.xp + hero.xp_pending + hero.loot >= hero.retires_at:
            for item in (i for member in view.party for i in member.inventory if i.value):
                self._dropped.add(item.id)
                yield Drop(item.id)

    def _make_room(self, view: View) -> Iterator[Drop]:
        """What is dropped for the prize must not be taken up again in its place."""
        for drop in super()._make_room(view):
            self._dropped.add(drop.item)
            yield drop

    def _work_the_floor(self, view: View, chart: Chart) -> Wishes:
        if self._spent[view.depth] < _COMMANDS_A_FLOOR:
            on_a_cache = chart.terrain_at(view.hero.pos) == self.content.regions[chart.region].cache
            if on_a_cache:
                yield (Search())
            if view.news or view.hero.pos in self._wanted:
                finds = (f.pos for f in view.finds if self._to_drop(view, f) is not None)
                self._wanted = {*finds, *chart.caches} - {view.hero.pos}
            goals = mask_of(chart, self._wanted) | self.navigator.frontier(view, chart)
            yield from self.navigator.visit(view, chart, goals)
            yield from self._open_things(view, chart)
            yield from self._seek_audience(view, chart)
        banks_below = self._mode.has_sanctuary(view.depth) or self._mode.has_hoists
        if not banks_below and self._could_grow(view) and self._may_go_back():
            self._homeward = True
            self._trips[self._working] += 1
            self._working += view.depth < self._mode.floors
            yield from self._retreat(view, chart)

    def _open_things(self, view: View, chart: Chart) -> Wishes:
        """Levers and braziers that do nothing worse than raise a gate, and doors that are stuck."""
        kinds = [self.content.terrains.get(name) for name in chart.legend]
        places = terrain_mask(
            kinds,
            chart.terrain,
            lambda t: (t.switch and t.use and not t.use.effects) or t.barred is Bar.STUCK,
        )
        for direction in Direction:
            if places[direction.of(view.hero.pos)]:
                yield from (Work(direction), Force(direction))
        if places.any():
            beside = grown(places) & chart.passable
            beside[view.hero.pos] = False
            yield from self.navigator.visit(view, chart, beside)

    def _seek_audience(self, view: View, chart: Chart) -> Wishes:
        """Up to a named foe whose terms it can meet, to wait until that one wakes."""
        for sighting in view.sightings:
            terms = self.content.monsters[sighting.kind].bargain
            held = (item.kind for member in view.party for item in member.inventory)
            if terms and terms.wants in held and self._waited[sighting.id] < _AUDIENCE:
                foe = view.monster(sighting.id)
                if foe and distance(foe.pos, view.hero.pos) <= 3:
                    self._waited[foe.id] += 1
                    yield Wait()
                yield from self.navigator.seek(view, chart, sighting.pos)

    # Turning back

    def _may_go_back(self) -> bool:
        return self._trips[self._working] < _TRIPS_A_FLOOR and not self._mode.one_way

    def _could_grow(self, view: View) -> bool:
        """By enough to be worth the road, and what the mine gets up to meanwhile."""
        hero = view.hero
        fresh = not hero.wounds and 3 * hero.armor >= 2 * hero.full_armor and hero.hd > 1
        worth_it = hero.next_hd * (2 if fresh else 1)
        return worth_it <= hero.xp + hero.xp_pending + hero.loot < hero.retires_at

    def _must_turn_back(self, view: View, chart: Chart) -> bool:
        hero = view.hero
        if view.haven or self._refuge(view, chart) is None:
            return False
        hurt = hero.wounds > safe_wounds(hero.hd) // 2 or hero.drained
        bare = hero.armor < hero.full_armor / 2 and self._supplies(view) <= 1
        if hurt or bare or (hero.free_slots == 0 and hero.stress > 1):
            return self._trips[self._working] < _RETREATS_A_FLOOR
        fighters = [f for f in view.followers if f.role is Role.FIGHTER]
        can_hire = self._player.without is not Aid.HIRELINGS
        alone = (
            can_hire and not fighters and hero.gold + hero.savings + hero.loot > 100 * view.depth
        )
        dark = not sum(view.light)
        room = hero.free_slots + sum(f.free_slots for f in view.followers if f.role is Role.BEARER)
        full = room <= _SPARE_SLOTS and hero.loot > hero.next_hd and not self._wanted
        return self._may_go_back() and (alone or full or (dark and bool(hero.loot)))

    def _refuge(self, view: View, chart: Chart) -> int | None:
        """The floor of the nearest sanctuary with a rest left in it, or 0 for the village."""
        if chart.staged:
            rests = self._rests_left.get(view.depth, self._mode.rests_on(view.depth))
            return view.depth if chart.down and rests else None
        for depth in (view.depth, view.depth - 1) if chart.down else (view.depth - 1,):
            if self._mode.has_sanctuary(depth) and self._rests_left.get(depth, 1):
                return depth
        too_far = self._mode.has_hoists and view.depth > 1
        return None if too_far or view.one_way else 0

    def _retreat(self, view: View, chart: Chart) -> Wishes:
        if self._refuge(view, chart) == view.depth:
            yield from self.navigator.seek(view, chart, chart.down)
        elif self._refuge(view, chart):
            yield from [Ascend()] if view.hero.pos == chart.up else []
            yield from self.navigator.seek(view, chart, chart.up)
        yield from self.go_home(view, chart)
