"""Random legal commands, in spells between sensible ones, with the world checked after each."""

import random
from collections import Counter

from game.dungeon.regions import regions_of
from game.engine.events import MoveLanded
from game.packs.occasions import DONE_TO_SOMEBODY, Occasion
from game.play.commands import Command, parse
from game.play.live_run import LiveRun
from game.play.walks.base import Stop
from game.play.walks.explore import Explore
from game.play.walks.flee import Flee
from game.text.log.narrate import narrate
from game.tools.bots.careful import Careful
from game.world import make
from game.world.state.floor import HeroAct
from tests.support.audit import Books, check, check_books, check_secrets
from tests.support.saves import advice, encoded, restored

COMMANDS_A_SAVE = 300
COMMANDS_A_TWIN = 15
# Verbs that are nearly always legal would crowd out those that seldom are. The rest weigh 4.
WEIGHTS = dict.fromkeys(("order", "tell", "search", "drop", "prepare", "ritual"), 1)
WEIGHTS |= dict.fromkeys(("cast", "use", "force", "pick", "talk", "barter", "shoot"), 12)
VERBS = {kind: WEIGHTS.get(kind.__name__.lower(), 4) for kind in Command.__subclasses__()}


class Monkey:
    """Plays one seed. ``seen`` counts what it did and where, to show how far the checks reach."""

    def __init__(self, seed, move=None):
        """With the id of a ``move``, it starts where that could come, and invites it."""
        self.random = random.Random(seed)
        mode = "delve" if move else self.random.choice(["sprint", "campaign", "delve"])
        self.run = LiveRun(seed, mode=mode, quick=self.random.random() < 0.7 or bool(move))
        self.world = self.run.world
        self.bot = Careful(self.run.content, self.run.view())
        self.seen = Counter(runs=1)
        self.played = []
        self.twin = None
        move = move and self.run.content.moves[move]
        regions = enumerate(regions_of(seed, self.world.mode, self.run.content), 1)
        depths = [n for n, region in regions if not move or move.turns_up(n, region.id)]
        if self.world.underground:
            self.head_start(self.random.choice(depths or [1]))
        if self.random.random() < 0.6:
            self.endow()
        self.hasten()
        if move and self.world.underground and not self.run.ending:
            self.invite(move)

    def head_start(self, depth):
        """Few random heroes would live to see a deep floor, so some are put there, and hardened."""
        world = self.world
        world.hero.hd += min(9, 2 * (depth - 1))
        world.hero.savings += 200 * (depth - 1)
        while world.state.depth < depth and not self.run.ending:
            world.hero.pos = world.floor.down
            self.run.apply("descend")

    def endow(self):
        """Spells, magic, Supplies and riches, with the strength to carry them and still cast."""
        world, hero, content = self.world, self.world.hero, self.world.content
        hero.hd += 2
        hero.xp += self.random.choice([0, 8000])
        hero.savings += self.random.choice([0, 5000])
        hero.attributes = dict.fromkeys(hero.attributes, self.random.randint(4, 8))
        hero.spells = sorted({*hero.spells, *self.random.sample(list(content.spells), 4)})
        odd = [g for g in content.items.values() if g.guise or g.use or g.grants or g.abilities]
        plain = [content.items[kind] for kind in ("scroll", "supply", "supply")]
        for gear in (*self.random.sample(odd, 4), *plain):
            if gear.slots + 2 <= world.free_slots(hero):
                hero.inventory.append(make.find(world.state, content, gear, self.die))
        self.run._view = None

    def hasten(self):
        """The clock and the rivals are well on, and some deeds done, so that moves are met."""
        state = self.world.state
        state.gm_clock.filled = self.random.randint(6, self.world.mode.clock)
        if state.rivals:
            state.rivals.turns += self.random.choice([0, 4])
        folk = self.random.choice(
            [m.id for m in self.world.content.monsters.values() if m.faction and m.depth]
        )
        cause = self.random.choice(
            sorted(self.run.content.answered_by_moves - {Occasion.PRIZE, Occasion.ABSENCE})
        )
        state.gm_clock.acts.append(
            HeroAct(cause, state.depth, folk if cause in DONE_TO_SOMEBODY else "")
        )
        self.run._view = None

    def occur(self, occasion, about=None):
        hero = self.world.hero
        self.note_moves(self.run.apply_deed(lambda it: it.occur(occasion, hero, about=about)))

    def invite(self, move):
        """What brings it on is done, and all the others count as made, so that it is the next."""
        world, state, content = self.world, self.world.state, self.world.content
        state.gm_clock.moves_made += [name for name in content.moves if name != move.id]
        state.gm_clock.filled, world.floor.move = world.mode.clock, None
        folk = [m for m in content.monsters.values() if m.faction and m.depth]
        folk = [m for m in folk if m.faction == move.faction] or folk
        if move.when is Occasion.PRIZE:
            prize = content.items[state.prize]
            if prize.slots <= world.free_slots(world.hero):
                world.hero.inventory.append(make.item(state, prize))
        elif move.when is Occasion.STANDING:
            state.factions.standing |= {
                faction.id: move.standing for faction in content.factions.values()
            }
            self.occur(move.when, self.random.choice(folk))
        elif move.when is Occasion.ABSENCE:
            self.occur(move.when)
        else:
            whom = self.random.choice(folk).id if move.when in DONE_TO_SOMEBODY else ""
            state.gm_clock.acts.append(HeroAct(move.when, state.depth, whom))
        self.run._view = None

    def note_moves(self, news):
        self.seen.update(f"move {event.move}" for event in news if isinstance(event, MoveLanded))

    def die(self, sides):
        return self.random.randint(1, sides)

    def play(self, commands):
        try:
            while len(self.played) < commands and not self.run.ending:
                self.spell(commands - len(self.played))
        except Exception as error:
            seed, last = self.world.state.seed, self.played[-5:]
            error.add_note(f"seed {seed!r}, command {len(self.played)}, the last being {last}")
            raise
        self.seen[self.run.ending or "alive"] += 1
        return self.seen

    def spell(self, most):
        walk = Flee() if self.world.state.fight else Explore(self.run.content)
        guide = self.random.choice(
            [
                *[None] * 4,
                lambda: advice(self.run, self.bot),
                lambda: walk.next_step(self.run.view()),
            ]
        )
        for _ in range(min(most, self.random.randint(1, 30))):
            command = guide() if guide else self.any_legal()
            if isinstance(command, Stop) or self.run.refusal(parse(str(command))):
                assert guide, f"`{command}` is listed but refused"
                return
            self.seen["guided" if guide else "random"] += 1
            self.do(str(command))
            if self.run.ending:
                return

    def any_legal(self):
        """A verb first, or the shop's long list would crowd out everything else."""
        while True:
            [kind] = self.random.choices(list(VERBS), VERBS.values())
            candidates = list(kind.candidates(self.world))
            self.random.shuffle(candidates)
            for command in candidates:
                if not self.run.refusal(command):
                    return command

    def do(self, command):
        world = self.world
        self.played.append(command)
        books = Books.of(world)
        news = self.run.apply(command)
        assert len(narrate(self.run.content, news)) == len(news), f"one of {news} has no words"
        check(world)
        check_books(world, books, news)
        self.compare_with_twin(command)
        self.seen.update(f"event {type(event).__name__}" for event in news)
        self.note_moves(news)
        self.seen.update([f"verb {command.split()[0]}", f"floor {world.state.depth}"])
        self.seen["in a fight"] += bool(world.state.fight)
        self.seen["in a sanctuary"] += world.underground and world.safe

    def compare_with_twin(self, command):
        """Now and then a copy is restored from a snapshot, and must keep step for a while."""
        age = (len(self.played) + COMMANDS_A_SAVE // 2) % COMMANDS_A_SAVE
        if age == 0:
            self.twin = restored(self.run)
            self.seen["restored"] += 1
            check_secrets(self.run)
        elif self.twin:
            self.twin.apply(command)
        if self.twin and age in (0, COMMANDS_A_TWIN):
            assert encoded(self.twin) == encoded(self.run), f"a save differs after {age} commands"
            self.twin = None if age else self.twin
