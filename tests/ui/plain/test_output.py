import io

from game.storage.saves.session import Session
from game.ui.game_shell import GameShell
from game.ui.loaded_packs import LoadedPacks
from game.ui.plain.loop import PlainMode
from game.ui.preferences import Preferences
from tests.support.stage import hall


def test_an_old_seed_cannot_steer_the_terminal():
    table, out = hall("@."), io.StringIO()
    session = Session(table.run)
    table.state.seed = "a\u202eb\u2028c"
    shell = GameShell(LoadedPacks([]), "sprint", session, preferences=Preferences(plain=True))
    PlainMode(shell, io.StringIO("status\n"), out).play()
    assert "The seed is a?b?c." in out.getvalue()
