"""The player's place at an open run: what they have chosen, and the way commands are sent."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from game.engine.events import Displaced, Event, KeyedPlaceEntered, Reshaped
from game.packs.content import Content
from game.packs.definitions import Mode, System
from game.packs.problems import PackError
from game.play.advice.deadly_commands import gamble
from game.play.advice.making_room import cheapest_first
from game.play.advice.targeting import best_shove, likeliest_foe
from game.play.commands import Abandon, Cast, Command, Dig, Refused, Ritual, Rush, Use
from game.play.commands.inventory import Drop
from game.play.odds.forecast import ShoveOption
from game.play.view import Chart, MonsterView, View
from game.play.walks.to_a_stake import Raid
from game.storage.replays.replay import Replay
from game.storage.saves.session import Session
from game.text.log.lines import Line
from game.text.log.narrate import explain
from game.text.log.narrators.places import needs_a_page
from game.text.log.tones import Rank, Tone
from game.text.sights import discoveries, with_slots
from game.text.templates import say
from game.tools.practice import Practice
from game.ui.playing.animation import Animation
from game.ui.playing.codex_tracker import Acquaintance
from game.ui.playing.message_log import MessageLog
from game.ui.playing.questions import questions
from game.ui.playing.race import Race
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.spans import plain
from game.ui.widgets.dialogs import Confirm, Reader
from game.world.grid.geometry import Pos
from game.world.state.creatures import Mood
from game.world.state.floor import Sighting
from game.world.state.items import Item

_RISK_WORTH_ASKING_AGAIN = 0.1


class Controller:
    """Stands between the pages and a run: it sends commands, and keeps the player's choices."""

    def __init__(self, shell: Shell, session: Session, rival: Replay | None = None) -> None:
        self.shell, self.session, self.run = shell, session, session.run
        self.log = MessageLog(self.content, self.run.log)
        self.camera = Camera()
        self.practising = isinstance(session, Practice)
        self.acquaintance = Acquaintance(counts=not (shell.sandbox or self.practising))
        self.race = Race(shell.history, session.header, rival)
        self.pushes = 0
        """How often the next roll is to be pushed."""
        self.all_odds = False
        """Whether the sidebar has the full table, and the map every tile that is in danger."""
        self.chosen: int | None = None
        """The id of the monster that the player has picked out."""
        self.trail: Sighting | None = None
        """The foe that the last step closed in on, and where it was last seen."""
        self.raid: Raid | None = None
        """The way to a stake that was last chosen, until that is settled."""
        self.animation: Animation | None = None
        self.fixtures_shown: defaultdict[int, set[Pos]] = defaultdict(set)
        """By floor, the levers and shrines at which exploring need not stop again."""
        self.fled_from: defaultdict[int, set[Pos]] = defaultdict(set)
        """By floor, where the foes stood that the player ran from. Exploring keeps clear."""
        self.topics_shown: set[tuple[str, str]] = set()
        """The people's topics that the player has read, each with its person."""
        self.charts: dict[int, Chart] = {}
        """Each floor as it was last seen."""
        self.old_charts: dict[int, Chart] = {}
        """The same, from earlier attempts at this seed."""
        self.heading_down = False
        """Whether to walk on to the deepest floor on reaching the mine."""
        self.listed: dict[int, Pos] = {}
        """The tile that each row of the sidebar stands for, by the screen's row."""
        self.uncovered = self.camera.area
        """The part of the map that the log has not grown over."""
        self._told = 0
        self._risk_accepted = 0.0
        """In this fight."""

    @property
    def content(self) -> Content:
        return self.run.content

    @property
    def mode(self) -> Mode:
        return self.content.modes[self.view.mode]

    @property
    def view(self) -> View:
        return self.run.view()

    @property
    def foe(self) -> MonsterView | None:
        """The creature whose odds are shown."""
        view = self.view
        named = (
            m for m in view.monsters if self.content.monsters[m.kind].is_named and not view.beset
        )
        staying = (m for m in view.monsters if m.mood is not Mood.FLEEING)
        stalked = view.monster(self.trail.id) if self.trail and not view.fight else None
        likeliest = stalked or next(named, None) or likeliest_foe(view)
        return view.monster(self.chosen) or likeliest or next(staying, None)

    @property
    def shove(self) -> ShoveOption | None:
        """The one that the key would try: on the chosen foe, the way out's holder, or the best."""
        view = self.view
        in_the_way = view.monster_at(view.way_up) if view.way_up and view.in_flight else None
        meant = (self.chosen, in_the_way and in_the_way.id)
        shoves = (view.forecast.shove(foe) for foe in meant if foe)
        return next(filter(None, shoves), None) or best_shove(view)

    @property
    def actions_off(self) -> set[str]:
        """Those whose systems this mode does without."""
        side_rooms = any(vault.is_side_room for vault in self.content.vaults.values())
        off = {
            "lamp": System.LAMPS not in self.mode.systems,
            "pay": self.view.threat,
            "journal": not self.view.threads,
            "search": self.view.threat and not (side_rooms or self.mode.floor),
        }
        return {name for name, holds in off.items() if holds}

    @property
    def shut_in(self) -> bool:
        """Whether digging is the only way out."""
        return self.run.refusal(Dig()) is None

    def say(self, text: str, *, quietly: bool = False) -> None:
        self.log.remark = Line(text, Tone.PLAIN if quietly else Tone.ALERT)

    def say_with_keys(self, text: str, *, quietly: bool = False) -> None:
        """Say something that names actions, as in ``<search>``."""
        self.say(self.shell.keymap.fill(text), quietly=quietly)

    def why_not(self, command: Command) -> str:
        refused = self.run.refusal(command)
        return explain(refused) if refused else ""

    def allows(self, command: Command) -> bool:
        return self.run.refusal(command) is None

    def worries(self, command: Command) -> list[str]:
        limit = max(self.shell.preferences.settings.ask_above / 100, self._risk_accepted)
        return questions(self.content, self.view, command, limit)

    def confirm_and_send(self, command: Command, then: Callable[[], None] = lambda: None) -> None:
        """Send a command, asking first if the player might regret it."""

        def go() -> None:
            if self.send(command):
                then()

        if self.run.refusal(command):
            go()
        else:
            self.if_sure(command, go)

    def if_sure(self, command: Command, then: Callable[[], None]) -> None:
        def agreed() -> None:
            if bet := gamble(self.view, command, self.shell.preferences.settings.ask_above / 100):
                self._risk_accepted = bet.risk + _RISK_WORTH_ASKING_AGAIN
            then()

        if worries := self.worries(command):
            careful = isinstance(command, Abandon) or bool(self.view.fight)
            self.shell.open(Confirm(self.shell, " ".join(worries), agreed, careful=careful))
        else:
            then()

    def send(self, command: Command) -> bool:
        """False if it was refused, which the remark then explains."""
        before, passed = self.view, len(self.session.splits)
        aimed = isinstance(command, Cast | Ritual | Use) and not self.run.refusal(command)
        reach = self.run.preview(command)[1] if aimed and before.chart else []
        self.session.assisted |= self.shell.typed_by_machine
        by_hand = not self.session.ever_assisted
        try:
            news = self.session.apply(command)
        except Refused as refused:
            self.say(explain(refused))
            return False
        except PackError as error:
            self.shell.show_title()
            self.shell.tell("The run cannot go on that way", str(error).splitlines())
            return False
        self.trail = None
        if "push" in command.__struct_fields__ or isinstance(command, Rush):
            self.pushes = 0
        if news and self.shell.preferences.settings.animations:
            animation = Animation(self.content, before, self.view, reach)
            self.animation = animation if animation.seconds else self.animation
        self.follow_news(news, _page_key(before))
        if by_hand and self.session.ever_assisted:
            self.log.add(Line(say("words.assisted"), Tone.ALERT, rank=Rank.VITAL))
        for line in discoveries(self.content, before, self.view):
            self.log.add(line)
        for name, split in list(self.session.splits.items())[passed:] if self.race.pace else ():
            self.log.add(Line(self.race.announce(name, split), Tone.GOLD))
        return True

    def follow_news(
        self, news: tuple[Event, ...], was: tuple[bool, str | None] | None = None
    ) -> None:
        """Follow the run to where this news has left it."""
        view = self.view
        self.log.add_news(self.content, news, map_matters=bool(view.fight) or view.at_threshold)
        self.pushes = min(self.pushes, view.hero.free_slots)
        self.acquaintance.follow(view)
        if view.chart:
            self.charts[view.depth] = view.chart
        if not view.fight:
            self._risk_accepted = 0
        if self.raid and not self.raid.route(view):
            self.raid = None
        chosen = view.monster(self.chosen)
        if chosen is None or (view.fight and not chosen.threatening):
            self.chosen = None
        if any(isinstance(event, Displaced | Reshaped) for event in news) and self.shut_in:
            self.say_with_keys(say("stop.shut-in"))
        self.update_tips()
        if was != _page_key(view):
            self.shell.show_run()
        self._read_out(news)
        if notices := self.new_notices():
            self.shell.tell("Saving", notices)

    def _read_out(self, news: tuple[Event, ...]) -> None:
        """A place's text gets a page of its own, if the log could not show it as written."""
        for event in reversed(news):
            if isinstance(event, KeyedPlaceEntered):
                mark = self.content.vaults[event.vault].mark(event.glyph)
                text = mark.again if event.again else mark.text
                if needs_a_page(text):
                    lines = [plain(line, theme.STORY) for line in text.split("\n")]
                    self.shell.open(Reader(self.shell, mark.name, lines))

    def update_tips(self) -> None:
        if self.shell.preferences.settings.tips:
            self.shell.tips.follow(self.view, self.content)

    def cycle_pushes(self) -> None:
        free = self.view.hero.free_slots
        self.pushes = (self.pushes + 1) % (min(free, 3) + 1)
        if free:
            return
        if cheapest := cheapest_first(self.content, self.view):
            question = say("stakes.full.ask", what=with_slots(self.content, cheapest[0]))
            self.shell.open(Confirm(self.shell, question, partial(self._drop_to_push, cheapest[0])))
        else:
            self.say(explain(Refused("no-slot-to-push")))

    def _drop_to_push(self, item: Item) -> None:
        self.pushes = int(self.send(Drop(item.id)))

    def new_notices(self) -> list[str]:
        told, self._told = self._told, len(self.session.notices)
        return self.session.notices[told:]


def _page_key(view: View) -> tuple[bool, str | None]:
    return view.chart is not None, view.road
