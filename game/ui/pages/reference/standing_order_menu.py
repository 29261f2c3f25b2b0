"""Setting the standing order (ROLL-5)."""

from collections.abc import Callable

from msgspec.structs import replace

from game.play.commands import Order
from game.rules.rolls import StandingOrder
from game.ui.pages.menu import Menu
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice


class OrderMenu(Menu):
    title = "Standing order"

    def choices(self) -> list[Choice]:
        order = self.controller.view.hero.order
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
        order = self.controller.view.hero.order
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
            self.controller.send(
                Order(order.pushes, order.above_percent, order.keep_free, int(order.harmless))
            )

        return send
