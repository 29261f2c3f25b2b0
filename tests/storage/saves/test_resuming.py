from contextlib import closing

import pytest

from game import Refused, load_packs
from game.play.live_run import LiveRun
from game.storage import journal
from game.storage.files import StorageError
from game.storage.saves import state_checks
from game.storage.saves.saved_run import SavedRun
from tests.support.monkey import Monkey
from tests.support.saves import crash, delve, encoded, listed, restored


def test_a_closed_save_resumes_as_it_was_without_replaying(saved, monkeypatch):
    saved.close()
    monkeypatch.delattr(LiveRun, "apply")
    with closing(SavedRun.resume(saved.folder)) as again:
        assert (encoded(again.run), again.notices) == (encoded(saved.run), [])


@pytest.mark.parametrize("snapshots", [True, False])
def test_a_save_that_was_never_closed_loses_nothing(saved, snapshots):
    folder = crash(saved)
    for path in [] if snapshots else folder.glob("snapshot*"):
        path.unlink()
    with closing(SavedRun.resume(folder)) as again:
        assert (encoded(again.run), again.notices) == (encoded(saved.run), [])


def test_a_resumed_run_goes_on_as_the_first_would_have(saved):
    saved.close()
    with closing(SavedRun.resume(saved.folder)) as again:
        for command in delve(again, 100):
            saved.run.apply(command)
        assert encoded(again.run) == encoded(saved.run)


@pytest.mark.parametrize("seed", "abcd")
def test_a_snapshot_keeps_whatever_random_play_leads_to(seed):
    monkey = Monkey(seed)
    monkey.play(100)
    state_checks.check(monkey.run.world.state, monkey.run.content)
    assert encoded(restored(monkey.run)) == encoded(monkey.run)


def test_a_refused_command_is_not_journalled(saved):
    before = (saved.folder / journal.NAME).read_bytes()
    with pytest.raises(Refused):
        saved.apply("depart")
    assert (saved.folder / journal.NAME).read_bytes() == before


def test_a_second_copy_must_wait_for_the_first(saved):
    with pytest.raises(StorageError, match="open in another copy"):
        SavedRun.resume(saved.folder)
    saved.close()
    with closing(SavedRun.resume(saved.folder)) as again:
        assert again.run.hash == saved.run.hash


def test_a_save_of_the_stock_pack_shares_the_content_that_is_loaded(saved):
    saved.close()
    with closing(SavedRun.resume(saved.folder)) as resumed:
        assert resumed.run.content.monsters["dog"] is load_packs().monsters["dog"]


def test_a_save_carries_its_content(tmp_path):
    pack = tmp_path / "imp.toml"
    pack.write_text('[monster.imp]\nextends = "dog"\nname = "imp \\"ñ\\""\nweight = 99', "utf-8")
    with closing(SavedRun.start("modded", load_packs([pack]), quick=True)) as saved:
        delve(saved, 10)
    pack.unlink()
    with closing(SavedRun.resume(saved.folder)) as again:
        assert again.run.content == saved.run.content
        assert again.run.content.monsters["imp"].name == 'imp "ñ"'
        assert encoded(again.run) == encoded(saved.run)


@pytest.mark.parametrize("seed", ["../../up", "犬"])
def test_any_seed_is_saved_under_the_home_folder(seed, home):
    with closing(SavedRun.start(seed, load_packs())) as saved:
        assert saved.folder.resolve().parent == (home / "runs").resolve()
    assert [listing.header.seed for listing in listed()] == [seed]
