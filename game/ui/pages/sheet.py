"""The hero sheet, and the standing order."""

from collections.abc import Callable

from msgspec.structs import replace

from game.play.commands import Order
from game.rules.combat import death_chance
from game.rules.hero import MOST_HD
from game.rules.rolls import StandingOrder, success_chance
from game.text.account import favour_text
from game.text.cards import condition_text
from game.text.words import percent
from game.ui import theme
from game.ui.pages.menu import Choice, Menu
from game.ui.panels.cards import follower_lines, spell_lines
from game.ui.seat import Seat
from game.ui.spans import GLUE, Span, plain


def hero_sheet(seat: Seat) -> list[list[Span]]:
    view, content = seat.view, seat.content
    hero, order = view.hero, view.hero.order

    def row(name: str, text: str) -> list[Span]:
        return [(f"{name:10}", theme.FAINT), (text, theme.TEXT)]

    lines = []
    for attribute, score in hero.scores.items():
        saves = (
            f"saves {percent(success_chance(score))}, pushed {percent(success_chance(score, 1))}"
        )
        drained = f", drained by {hero.drained[attribute]}" if attribute in hero.drained else ""
        lines.append(row(attribute.name, f"{score}   {saves}{drained}"))
    deaths = (f"{n}: {percent(death_chance(hero.hd, hero.wounds + n))}" for n in range(1, 7))
    pending = f", and {hero.xp_pending + hero.loot:,} more on reaching safety"
    lines += [
        [],
        row("Hit Dice", f"{hero.hd}d6 against {hero.wounds} Wounds"),
        row("Death by", "more Wounds, " + "  ".join(deaths)),
        row("Armor", f"{hero.armor} of {hero.full_armor}"),
        row("Slots", f"{hero.free_slots} of {hero.slots} free, with {hero.stress} Stress"),
        row("XP", f"{hero.xp:,} of {hero.next_hd:,}{pending * bool(hero.xp_pending + hero.loot)}"),
        row("Gold", f"{hero.gold:,} GP in the purse, {hero.savings:,} kept safe"),
        row("Haul", f"{view.tally.haul:,} GP banked"),
        row(
            "Order",
            f"a defence with over {order.above_percent}% risk of death is pushed {order.pushes}×, "
            f"keeping {order.keep_free} slots free",
        ),
        row("Prize", f"the {content.items[view.prize].name}"),
        row("Seed", view.seed),
    ]
    if hero.hd >= MOST_HD - 2:
        lines.append(row("Retiring", f"at {hero.retires_at:,} XP, which ends the run"))
    known = sorted(view.standing.items(), key=lambda pair: -pair[1])
    if standing := [f"{content.factions[name].name}{GLUE}{n:+}" for name, n in known if n]:
        lines.append(row("Standing", ", ".join(standing)))
    lines += [row("Favour", favour_text(content, favour)) for favour in view.favours]
    for name in hero.conditions:
        condition = content.conditions[name]
        lines.append(row("Now", f"{condition.name}: {condition_text(content, condition)}"))
    for spell in (content.spells[name] for name in hero.spells):
        lines += [[], [(f"{spell.name}  ", theme.BRIGHT), *spell_lines(content, spell)[0]]]
    for follower in view.followers:
        lines += [[], *follower_lines(content, follower)]
    if view.tally.ledger:
        lines += [[], plain(f"{'Ledger':16}{'wages':>8}{'shares':>8}", theme.TITLE)]
    for name, account in view.tally.ledger.items():
        fate = "  died" * (name in view.tally.fallen)
        lines.append(plain(f"{name:16}{account.wages:8,}{account.shares:8,}{fate}"))
    return lines


class OrderMenu(Menu):
    title = "Standing order"

    def choices(self) -> list[Choice]:
        order = self.seat.view.hero.order
        return [
            self._setting("p", "Push a defence or a save", "pushes", (0, 1, 2, 3), "{} ×"),
            self._setting(
                "r", "if the risk of death is over", "above_percent", (0, 2, 5, 10, 20, 35), "{}%"
            ),
            self._setting("k", "but keep free", "keep_free", (0, 1, 2, 3, 4), "{} slots"),
            Choice(
                plain("Push sneaking and harmless saves too"),
                self._sender(replace(order, harmless=not order.harmless)),
                "h",
                note=plain("yes" if order.harmless else "no", theme.BRIGHT),
                detail=[plain("These rolls cannot kill you, so the risk does not cover them.")],
            ),
        ]

    def _setting(
        self, key: str, label: str, name: str, steps: tuple[int, ...], form: str
    ) -> Choice:
        order = self.seat.view.hero.order
        value = getattr(order, name)
        following = next((step for step in steps if step > value), steps[0])
        about = "Whether you push the rolls that others force on you. Each push is one Stress."
        return Choice(
            plain(label),
            self._sender(replace(order, **{name: following})),
            key,
            note=plain(form.format(value), theme.BRIGHT),
            detail=[plain(about)],
        )

    def _sender(self, order: StandingOrder) -> Callable[[], None]:
        def send() -> None:
            self.seat.send(
                Order(order.pushes, order.above_percent, order.keep_free, int(order.harmless))
            )

        return send
