"""A plain, fairly careful player that sees only the view. It shows that a Sprint can be won."""

from game.packs.definitions import ItemKind
from game.play.assist import engage, likeliest_foe
from game.play.commands import Step, Wait
from game.play.walks import Explore, Stop, Travel
from game.world.geometry import distance
from game.world.things import Mood

MOST_COMMANDS = 4000


class Delver:
    def __init__(self, run):
        self.run = run
        self.items = run.content.items
        self.walk = None
        self.explored = set()
        self.wanted = None
        self.out_of_reach = set()

    def play(self):
        while not self.run.ending and self.run.commands < MOST_COMMANDS:
            self.run.apply(self.choose())
        return self.run

    def choose(self):
        view = self.run.view()
        if view.road:
            return self.road(view)
        if view.fight:
            self.walk = None
            return self.fight(view)
        legal = self.run.legal() if view.haven or view.underfoot or view.news else []
        for wish in self.wishes(view):
            if wish in legal:
                return wish
        return self.move(view)

    def road(self, view):
        """The choice that costs nothing and risks nothing."""
        choices = enumerate(self.run.content.scenes[view.road].choices, 1)
        return next(f"choose {n}" for n, choice in choices if not (choice.price or choice.roll))

    def wishes(self, view):
        hero = view.hero
        if view.haven:
            yield "improve str"
            if hero.wounds or hero.stress > 1 or hero.drained or hero.armor < hero.full_armor - 1:
                yield "rest"
            yield from self.shopping(view)
        if not view.chart:
            yield "depart" if self.run.commands else "kit"
        for item in hero.pack:
            if item.dents >= 2 or item.worn:
                yield f"repair {item.id}"
            if hero.wounds >= 2 and self.items[item.kind].use:
                yield f"use {item.id}"
        for find in view.underfoot:
            if find.item.value and find.item.id == self.wanted:
                yield f"take {find.item.id}"
            if find.item.kind == view.prize:
                yield f"take {find.item.id}"
                yield from (f"drop {i.id}" for i in reversed(hero.pack) if i.id != hero.wearing)

    def shopping(self, view):
        hero = view.hero
        if not view.chart:
            return
        for item in hero.pack:
            gear = self.items[item.kind]
            outgrown = gear.kind is ItemKind.ARMOR and item.id != hero.wearing
            if outgrown or gear.kind is ItemKind.CURIO:
                yield f"sell {item.id}"
        kinds = [item.kind for item in hero.pack]
        yield from ["buy heavy-armor"] * (hero.full_armor < 7 and view.depth > 1)
        yield from ["buy medium-armor"] * (hero.full_armor < 5)
        for candidate in sorted(view.haven.candidates, key=lambda c: -c.skill):
            yield f"hire {candidate.id} fighter"
        if hero.full_armor >= 5 and any(f.name and not f.full_armor for f in view.followers):
            yield from ["buy medium-armor"] * (hero.free_slots > 1)
        yield from ["buy sword"] * all(self.items[kind].damage < 4 for kind in kinds)
        yield from ["buy shield"] * ("shield" not in kinds and hero.free_slots > 4)
        yield from ["buy tonic-of-health"] * (
            "tonic-of-health" not in kinds and hero.free_slots > 4
        )
        yield from ["buy supply"] * ("supply" not in kinds and hero.free_slots > 4)

    def fight(self, view):
        foe = likeliest_foe(view)
        if foe is None or view.chart.sanctuary[view.hero.pos]:
            return Wait() if foe is None else self.move(view)
        option = view.standoff.option(foe.id)
        if option.ready:
            helped = any(distance(f.pos, foe.pos) == 1 for f in view.followers)
            if helped and option.forecast().hero_dies > 0.1:
                return Wait()
            push = view.hero.free_slots > 0 and option.forecast().hero_dies > 0.02
            return engage(view, foe, int(push))
        shoots = any(attack.range for attack in self.run.content.monsters[foe.kind].attacks)
        near = distance(foe.pos, view.hero.pos) == 2 and not view.fight.stepped
        eager = shoots or near or foe.mood is not Mood.HUNTING or view.fight.round > 12
        command = engage(view, foe) if eager else Wait()
        return Wait() if self.run.refusal(command) else command

    def move(self, view):
        chart, here = view.chart, view.hero.pos
        for _ in range(4):
            self.walk = self.walk or self.plan(view)
            step = self.walk.next_step(view)
            if not isinstance(step, Stop):
                return Wait() if self.run.refusal(step) else step
            self.walk = None
            if step is Stop.NO_WAY:
                self.out_of_reach.add(self.wanted)
                self.walk = Explore(self.run.content)
            if step is Stop.CACHE:
                return "search"
            if step in (Stop.EXPLORED, Stop.OBSTRUCTED):
                self.explored.add(view.depth)
            if view.has_prize and here == chart.up:
                return "ascend"
            if not view.has_prize and view.depth in self.explored and here == chart.down:
                return "descend"
        foe = likeliest_foe(view)
        command = engage(view, foe) if foe else Wait()
        return command if isinstance(command, Step) or not self.run.refusal(command) else Wait()

    def plan(self, view):
        prize = next((find.pos for find in view.finds if find.item.kind == view.prize), None)
        if view.has_prize:
            return Travel(view.chart.up)
        if view.chart.down and view.hero.wounds and not view.hero.armor:
            self.explored.add(view.depth)
        if view.depth not in self.explored and not prize:
            return Explore(self.run.content)
        fit = [
            find
            for find in view.finds
            if find.item.value
            and find.item.id not in self.out_of_reach
            and find.item.kind != view.prize
            and self.items[find.item.kind].slots <= view.hero.free_slots - 2 * bool(prize)
            and (view.hero.armor >= 2 or find.item in view.at_stake)
        ]
        if fit and not view.haven:
            best = max(fit, key=lambda f: f.item.value / max(0.1, self.items[f.item.kind].slots))
            self.wanted = best.item.id
            return Travel(best.pos)
        goal = prize or view.chart.down
        if goal is None:
            sanctuary = list(
                zip(*(view.chart.sanctuary & view.chart.passable).nonzero(), strict=True)
            )
            self.explored.discard(view.depth)
            return Travel(tuple(map(int, sanctuary[0]))) if sanctuary else Explore(self.run.content)
        return Travel(goal)
