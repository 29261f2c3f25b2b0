"""Which page shows a run, for where it stands.

Those that a quick start does not show are imported only when they are needed.
"""

from game.ui.pages.mine.dungeon import DungeonPage
from game.ui.playing.controller import Controller
from game.ui.shell import Page


def page_for(controller: Controller, *, just_opened: bool = False) -> Page:
    view = controller.view
    if view.chart and not (view.ending or view.road):
        return DungeonPage(controller)
    from game.ui.pages.front.creation import CreationPage
    from game.ui.pages.front.ending import EndingPage
    from game.ui.pages.village.road import RoadPage
    from game.ui.pages.village.village import VillagePage

    if view.ending:
        return EndingPage(controller)
    if view.road:
        return RoadPage(controller)
    is_new = just_opened and not controller.run.commands
    return CreationPage(controller) if is_new else VillagePage(controller)
