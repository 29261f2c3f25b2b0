"""Counts of what a run asked of its player, taken from the views alone. They are for tuning."""

from msgspec import Struct

from game.engine import events
from game.engine.events import Event
from game.play.view import View
from game.world.grid.geometry import distance

_BEGINS_AN_ACTION = (
    events.Attacked,
    events.SpellCast,
    events.Used,
    events.AbilityUsed,
    events.Shoved,
)
_SCENES = (events.EncounterMet, events.Waylaid, events.ThreatWaits)


class Measures(Struct):
    fights: int = 0
    scenes: int = 0
    """Encounters, bands on the way home, and the fights that are neither."""
    stress: int = 0
    tense_fights: int = 0
    """Those in which the hero took a Wound or had an intent to answer, or a companion fell."""
    hero_damage: int = 0
    party_damage: int = 0
    """Dealt to monsters by the hero and the followers together."""
    steps: int = 0
    pushes: int = 0
    item_uses: int = 0
    gm_moves: int = 0
    """Those that were announced, whether or not they were averted."""
    lights_lit: int = 0
    ammo_out: int = 0
    expeditions: int = 0
    kinds_met: list[str] = []


class Meter:
    """Fills in ``measures`` as it is shown each command."""

    def __init__(self) -> None:
        self.measures = Measures()
        self._tense = False
        self._dealer: events.Who | None = None

    def note(self, before: View, view: View) -> None:
        measures = self.measures
        measures.steps += (before.depth, distance(before.hero.pos, view.hero.pos)) == (
            view.depth,
            1,
        )
        measures.pushes = view.tally.pushes
        measures.expeditions += bool(view.chart and not before.chart)
        measures.stress += max(0, view.hero.stress - before.hero.stress)
        plain_fight = view.fight and not (before.fight or view.racing or view.in_flight)
        measures.scenes += bool(plain_fight) + sum(isinstance(x, _SCENES) for x in view.news)
        met = dict.fromkeys((*measures.kinds_met, *(monster.kind for monster in view.monsters)))
        measures.kinds_met, self._dealer = list(met), None
        for event in view.news:
            self._count(event)
            self._credit(event)
        if view.ending and view.fight:
            self._end_fight()

    def _count(self, event: Event) -> None:
        measures = self.measures
        match event:
            case events.Initiative(round=1):
                measures.fights += 1
                self._tense = False
            case events.FightEnded():
                self._end_fight()
            case events.Harmed(who=who, harm=harm) if who.hero and harm.wounds:
                self._tense = True
            case events.Died(who=events.Who(friend=True)) | events.Foretold(at_hero=True):
                self._tense = True
            case events.Used(who=who):
                measures.item_uses += who.hero
            case events.MoveForetold(sides=sides) | events.MineChanged(sides=sides):
                measures.gm_moves += bool(sides)
            case events.Lit():
                measures.lights_lit += 1
            case events.AmmoSpent(who=who):
                measures.ammo_out += who.hero

    def _end_fight(self) -> None:
        self.measures.tense_fights += self._tense
        self._tense = False

    def _credit(self, event: Event) -> None:
        """Harm to a monster goes to whichever of the party last did something, or hit back."""
        if isinstance(event, events.Attacked) and not event.who.friend:
            self._dealer = event.target
        elif isinstance(event, events.Landed | events.Initiative):
            self._dealer = None
        elif isinstance(event, _BEGINS_AN_ACTION):
            self._dealer = event.who
        elif isinstance(event, events.Harmed) and self._dealer and not event.who.friend:
            damage = event.harm.armor + event.harm.wounds
            self.measures.party_damage += damage * self._dealer.friend
            self.measures.hero_damage += damage * self._dealer.hero
