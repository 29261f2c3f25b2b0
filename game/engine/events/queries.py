"""Questions about events that more than one layer asks."""

from game.engine.events.base import Event
from game.engine.events.fights import Died, Harmed
from game.engine.events.magic import Afflicted, Drained, Robbed, Stressed
from game.engine.events.things import Trod


def harms_the_party(event: Event) -> bool:
    """Whether it should stop a long task, a walk or a held key."""
    if isinstance(event, Harmed | Died | Afflicted | Drained | Stressed | Trod):
        return event.who.friend
    return isinstance(event, Robbed) and event.target.friend
