"""Talking to a creature, and giving orders."""

from dataclasses import replace

from game.gm.parley import Overture
from game.play.commands import Barter, Talk, Tell
from game.play.view import MonsterView
from game.rules.npcs import Topic
from game.rules.rolls import NO_EDGE
from game.text.lines import reasons
from game.text.words import capitalised, percent, say
from game.ui import theme
from game.ui.footer import Hint
from game.ui.pages.menu import Choice, Menu, heading, lettered, odds_note
from game.ui.panels.cards import item_lines
from game.ui.panels.odds import attitude
from game.ui.panels.party import item_label
from game.ui.seat import Seat
from game.ui.spans import plain
from game.world.things import Duty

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
}


def listeners(seat: Seat) -> list[MonsterView]:
    """The chosen creature first."""
    able = [monster for monster in seat.view.monsters if monster.overtures or monster.wares]
    return sorted(able, key=lambda monster: monster is not seat.foe)


class TalkMenu(Menu):
    pushable = True
    empty = "There is nobody to talk to within 6 tiles."

    def choices(self) -> list[Choice]:
        seat = self.seat
        rows: list[Choice] = []
        self.title = "Talk"
        for monster in listeners(seat)[:1]:
            name = capitalised(monster.name or seat.content.monsters[monster.kind].name)
            self.title = f"{name}, {say(f'attitude.{attitude(monster)}')}"
            rows += [self._topic(monster, overture) for overture in monster.overtures]
            rows += [heading("For sale", f"purse {seat.view.hero.gold} GP")] * bool(monster.wares)
            for item, price in monster.wares:
                buy = self.order(item_label(seat.content, None, item), Barter(monster.id, item.id))
                note = plain(f"{price} GP", theme.GOLD)
                rows.append(replace(buy, note=note, detail=item_lines(seat.content, item)))
        if seat.view.followers:
            rows.append(Choice(plain("Give orders"), self._orders, "o"))
        return lettered(rows, "123456789")

    def _orders(self) -> None:
        self.close()
        self.shell.open(OrdersMenu(self.seat))

    def _topic(self, monster: MonsterView, overture: Overture) -> Choice:
        seat, topic = self.seat, overture.topic
        price = f" for {-overture.price:,} GP" if overture.price < 0 else f" {overture.price:,} GP"
        label = plain(say(f"topic.{topic}")) + plain(price, theme.GOLD) * bool(overture.price)
        terms = seat.content.monsters[monster.kind].bargain if topic is Topic.BARGAIN else None
        offer = [plain(say("words.quoted", text=terms.offer), theme.STORY)] if terms else []

        def chance(pushes: int) -> float | None:
            return seat.run.preview(Talk(monster.id, topic, pushes))[0]

        rolled = overture.edge is not None
        why = (
            plain(f" ({edge})", theme.FAINT) if (edge := reasons(overture.edge or NO_EDGE)) else []
        )
        choice = self.order(label, Talk(monster.id, topic, seat.pushes * rolled))
        note = odds_note(seat, chance) if rolled else plain(percent(chance(0) or 0))
        return replace(
            choice,
            key=_TOPIC_KEYS[topic],
            note=plain("not yet", theme.ALERT) if terms and choice.why_not else note,
            detail=[[*plain(say(f"topic_help.{topic}")), *why], *offer],
        )

    def other_key(self, key: str) -> None:
        others = listeners(self.seat)
        if key == "tab" and len(others) > 1:
            ids = sorted(monster.id for monster in others)
            self.seat.chosen = ids[(ids.index(others[0].id) + 1) % len(ids)]
        else:
            super().other_key(key)

    def hints(self) -> list[Hint]:
        return [("tab", "someone else")] * (len(listeners(self.seat)) > 1) + super().hints()


class OrdersMenu(Menu):
    """For everyone at once, or with Tab for one follower."""

    _who = 0

    def choices(self) -> list[Choice]:
        seat, followers = self.seat, self.seat.view.followers
        one = followers[self._who - 1] if 0 < self._who <= len(followers) else None
        who = one.id if one else 0
        self.title = (
            f"Orders to {one.name or seat.content.monsters[one.kind].name if one else 'everyone'}"
        )
        rows = [
            replace(self.order(plain(label), Tell(duty, who)), key=key, detail=[plain(about)])
            for duty, (key, label, about) in _DUTIES.items()
        ]
        if foe := seat.foe:
            label = plain(f"Attack the {seat.content.monsters[foe.kind].name}")
            attack = self.order(label, Tell(Duty.ATTACK, who, foe.id))
            rows.append(
                replace(attack, key="a", detail=[plain("Your chosen foe. Bearers will not.")])
            )
        return rows

    def other_key(self, key: str) -> None:
        if key == "tab":
            self._who = (self._who + 1) % (len(self.seat.view.followers) + 1)
        else:
            super().other_key(key)

    def hints(self) -> list[Hint]:
        return [("tab", "one by one"), *super().hints()]


def open_talk(seat: Seat) -> None:
    only_orders = seat.view.followers and not listeners(seat)
    seat.shell.open(OrdersMenu(seat) if only_orders else TalkMenu(seat))
