"""Talking to a creature, and giving orders."""

from dataclasses import replace

from game.engine.events import What
from game.gm.talk.topics import RANGE, TalkOption, lacks_leverage
from game.play.commands import Barter, Talk, Tell
from game.play.encounter_view import EncounterView
from game.play.view import MonsterView
from game.rules.npcs import Topic
from game.rules.rolls import NO_EDGE
from game.text import stakes
from game.text.cards.powers import effects_text
from game.text.log.lines import reasons
from game.text.sights import attitude
from game.text.templates import capitalised, listed, percent, say
from game.text.words import a_thing, the_monster
from game.ui.pages.conversation import people_rows
from game.ui.pages.menu import Menu, odds_note
from game.ui.panels.cards import item_lines
from game.ui.panels.sidebar.party import Lines, item_label
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, heading, lettered
from game.world.grid.geometry import distance
from game.world.state.creatures import Duty

_DUTIES = {
    Duty.FOLLOW: ("f", "Follow me", "They keep up, and fight beside you."),
    Duty.HOLD: ("h", "Hold here", "They stay put until told otherwise, or you take the stairs."),
    Duty.FALL_BACK: ("b", "Fall back", "They keep out of this fight."),
}


_TOPIC_KEYS = {
    Topic.HAIL: "c",
    Topic.WAY: "w",
    Topic.RUMOUR: "r",
    Topic.TOLL: "m",
    Topic.BRIBE: "b",
    Topic.BLUFF: "l",
    Topic.THREATEN: "t",
    Topic.FEED: "f",
    Topic.RECRUIT: "j",
    Topic.FAVOUR: "h",
    Topic.GIFT: "s",
    Topic.BARGAIN: "a",
    Topic.FREE: "e",
    Topic.SWAP: "g",
    Topic.ROB: "k",
}


def listeners(controller: Controller) -> list[MonsterView]:
    """The chosen creature first, or else whoever speaks for the foe's group."""
    view = controller.view
    able = [
        monster
        for monster in view.monsters
        if monster.overtures
        or monster.wares
        or (monster.terms_void and distance(monster.pos, view.hero.pos) <= RANGE)
    ]
    foe = controller.foe
    first = (controller.chosen, foe and foe.speaker, foe and foe.id)
    return sorted(able, key=lambda monster: [monster.id != wanted for wanted in first])


class TalkMenu(Menu):
    pushable = True
    empty = f"There is nobody to talk to within {RANGE} tiles."

    def choices(self) -> list[Choice]:
        controller = self.controller
        rows: list[Choice] = []
        self.title = "Talk"
        if monster := next(iter(listeners(controller)), None):
            name = capitalised(monster.name or controller.content.monsters[monster.kind].name)
            self.title = f"{name}, {say(f'attitude.{attitude(monster)}')}"
            rows += [self._topic(monster, overture) for overture in monster.overtures]
            if monster.terms_void:
                rows.append(heading(say("bargain.void"), ""))
            if monster.rival and (rivals := controller.view.rivals):
                company = controller.content.companies[rivals.company]
                rows.insert(0, heading(f"The {company.name}", f"sack {rivals.sack:,} GP"))
            if monster.speaker != monster.id:
                rows.append(heading(f"For more, ask their leader, within {RANGE} tiles", ""))
            if monster.wares:
                rows.append(heading("For sale", f"purse {controller.view.hero.gold} GP"))
            for item, price in monster.wares:
                buy = self.command_row(
                    item_label(controller.content, None, item), Barter(monster.id, item.id)
                )
                note = plain(f"{price} GP", theme.GOLD)
                rows.append(replace(buy, note=note, detail=item_lines(controller.content, item)))
        rows = [*people_rows(controller), *rows]
        if controller.view.followers:
            rows.append(Choice(plain("Give orders"), self._orders, "o"))
        return lettered(rows, "123456789")

    def _orders(self) -> None:
        self.close()
        self.shell.open(OrdersMenu(self.controller))

    def _topic(self, monster: MonsterView, overture: TalkOption) -> Choice:
        controller, topic = self.controller, overture.topic
        species, rolled = controller.content.monsters[monster.kind], overture.edge is not None
        thing = a_thing(controller.content, What(species.talk.asks)) if species.talk.asks else ""
        price = f" for {-overture.price:,} GP" if overture.price < 0 else f" {overture.price:,} GP"
        deal = self._deal(monster, topic)
        label = plain(say(f"rival_topic.{deal}" if deal else f"topic.{topic}", thing=thing))
        label += plain(price, theme.GOLD) if overture.price else []
        if scene := self._bargaining(monster, topic):
            label = plain(stakes.deal(controller.content, scene, bluff=topic is Topic.BLUFF))

        def chance(pushes: int) -> float | None:
            return controller.run.preview(Talk(monster.id, topic, pushes))[0]

        choice = self.command_row(label, Talk(monster.id, topic, controller.pushes * rolled))
        if lacks_leverage(overture):
            note = plain("no story" if topic is Topic.BLUFF else "no edge", theme.FAINT)
        elif topic is Topic.BARGAIN and choice.why_not:
            note = plain("not yet", theme.ALERT)
        else:
            note = odds_note(controller, chance) if rolled else plain(percent(chance(0) or 0))
        detail = self._detail(monster, overture)
        return replace(choice, key=_TOPIC_KEYS[topic], note=note, detail=detail)

    def _deal(self, monster: MonsterView, topic: Topic) -> str:
        """A key under ``[rival_topic]``, for a topic that means something else to rivals."""
        view = self.controller.view
        if not monster.rival or topic not in (Topic.TOLL, Topic.RECRUIT):
            return ""
        prize = view.homeward_bound or (view.rivals and view.rivals.has_prize)
        return "toll_prize" if topic is Topic.TOLL and prize else topic

    def _bargaining(self, monster: MonsterView, topic: Topic) -> EncounterView | None:
        """The encounter, if the topic is a way to its deal."""
        scene = self.controller.view.encounter if monster.part else None
        return scene if scene and scene.wants and topic in (Topic.BRIBE, Topic.BLUFF) else None

    def _detail(self, monster: MonsterView, overture: TalkOption) -> Lines:
        content, topic = self.controller.content, overture.topic
        species = content.monsters[monster.kind]
        does = effects_text(content, species.talk.offers) or "earns you their thanks"
        deal = self._deal(monster, topic)
        if scene := self._bargaining(monster, topic):
            return [plain(stakes.terms(content, scene, bluff=topic is Topic.BLUFF))]
        line = plain(say(f"rival_topic_help.{deal}" if deal else f"topic_help.{topic}", does=does))
        facts = [reasons(overture.edge or NO_EDGE)]
        facts += [listed([say(f"story.{reason}") for reason in overture.leverage])]
        if overture.outright is not None:
            facts += [f"outright {percent(overture.outright)}"]
        line += plain(f" ({'; '.join(filter(None, facts))})", theme.FAINT) if any(facts) else []
        speeches = {
            Topic.BARGAIN: species.bargain and species.bargain.offer,
            Topic.SWAP: species.talk.pitch,
        }
        speech = speeches.get(topic)
        return [line, *([plain(say("words.quoted", text=speech), theme.STORY)] if speech else [])]

    def other_key(self, key: str) -> None:
        others = listeners(self.controller)
        if key == "tab" and len(others) > 1:
            ids = sorted(monster.id for monster in others)
            self.controller.chosen = ids[(ids.index(others[0].id) + 1) % len(ids)]
        else:
            super().other_key(key)

    def hints(self) -> list[Hint]:
        return (
            [("tab", "someone else")] if len(listeners(self.controller)) > 1 else []
        ) + super().hints()


class OrdersMenu(Menu):
    """For everyone at once, or with Tab for one follower."""

    _who = 0

    def choices(self) -> list[Choice]:
        controller, followers = self.controller, self.controller.view.followers
        one = followers[self._who - 1] if 0 < self._who <= len(followers) else None
        who = one.id if one else 0
        whom = (one.name or controller.content.monsters[one.kind].name) if one else "everyone"
        self.title = f"Orders to {whom}"
        rows = [
            replace(self.command_row(plain(label), Tell(duty, who)), key=key, detail=[plain(about)])
            for duty, (key, label, about) in _DUTIES.items()
        ]
        if foe := controller.foe:
            label = plain(f"Attack {the_monster(controller.content.monsters[foe.kind])}")
            attack = self.command_row(label, Tell(Duty.ATTACK, who, foe.id))
            rows.append(
                replace(attack, key="a", detail=[plain("Your chosen foe. Bearers will not.")])
            )
        return rows

    def other_key(self, key: str) -> None:
        if key == "tab":
            self._who = (self._who + 1) % (len(self.controller.view.followers) + 1)
        else:
            super().other_key(key)

    def hints(self) -> list[Hint]:
        return [("tab", "one by one"), *super().hints()]


def open_talk(controller: Controller) -> None:
    view = controller.view
    only_orders = view.followers and not (view.people or listeners(controller))
    controller.shell.open(OrdersMenu(controller) if only_orders else TalkMenu(controller))
