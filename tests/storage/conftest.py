import pytest

from game import load_packs
from game.storage.saves.saved_run import SavedRun
from tests.support.saves import delve


@pytest.fixture
def saved(home):
    """An open save with a snapshot from the foot of the stairs, and some commands since."""
    saved = SavedRun.start("kept", load_packs())
    saved.apply("kit")
    saved.apply("depart")
    delve(saved, 13)
    assert saved.run.view().depth == 1
    assert not saved.run.ending
    yield saved
    saved.close()


@pytest.fixture
def dead(home):
    """An open save whose hero has walked up to a killer."""
    for n in range(20):
        saved = SavedRun.start(f"doomed-{n}", _with_a_killer(home))
        saved.apply("depart")
        delve(saved, 400)
        if saved.run.ending == "died":
            yield saved
            saved.close()
            return
        saved.close()
    pytest.fail("nobody died")


def _with_a_killer(home):
    home.mkdir(exist_ok=True)
    (home / "killer.toml").write_text("""
        [monster.killer]
        name = "killer"
        skill = 14
        hd = 30
        depth = 1
        weight = 99
        sleeps = 0
        reaction = "hostile"
        attacks = [{ name = "scythe", damage = 99 }]
    """)
    return load_packs([home / "killer.toml"])
