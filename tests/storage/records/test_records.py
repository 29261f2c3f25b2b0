"""The clock, splits, records, and what a finished run leaves behind."""

from contextlib import closing
from xml.etree import ElementTree

from game import load_packs
from game.play.live_run import LiveRun
from game.storage.journal import Entry
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.records.livesplit import lss
from game.storage.records.splits import Split, best_segments, landmarks, sum_of_best
from game.storage.records.summary import listing
from game.storage.replays import replay
from game.storage.replays.ghost import Ghost
from game.storage.replays.playback import Playback
from game.storage.saves.recording import Recording, header_for
from game.storage.saves.saved_run import SavedRun
from game.tools.bot_protocol import answer_lines
from game.tools.ranking.verify import verify
from tests.support.saves import WIN, delve, listed, win


def test_rounds_leave_out_the_road_and_rests():
    run = LiveRun("clock")
    for command in ("rest", "kit", "depart", "wait", "wait", "wait"):
        run.apply(command)
    assert (run.view().tally.rounds, run.view().tally.splits) == (3, {"floor-1": 0})


def test_time_away_does_not_count_and_a_resumed_run_is_marked(now):
    with closing(SavedRun.start("clock", load_packs(), quick=True)) as saved:
        now[0] = 5
        saved.apply("wait")
    assert not listed()[0].resumed
    now[0] = 1000
    with closing(SavedRun.resume(saved.folder)) as again:
        now[0] = 1002
        again.apply("wait")
    [run] = listed()
    assert (run.played_ms, run.resumed) == (7000, True)


def test_a_win_leaves_a_replay_that_verifies_and_an_account():
    run = win().published
    assert list(run.splits) == landmarks(3)
    verdict = verify(replay.read(run.replay))
    assert (verdict.damage, verdict.rounds, verdict.haul) == (None, run.rounds, run.haul)
    text = run.replay.with_suffix(".txt").read_text("utf-8")
    parts = (
        f"seed {replay.read(run.replay).header.seed}",
        f"from a haul of {run.haul:,} GP",
        "Route: village > 1",
        "> 2 > 3",
        "Last rolls",
        "@",
        "HD",
    )
    assert [part for part in parts if part not in text] == []


def test_first_practised_assisted_and_quick_runs_are_ranked_apart():
    for quick, assisted in (
        (False, False),
        (False, False),
        (False, False),
        (False, True),
        (True, False),
    ):
        with closing(SavedRun.start("ranks", load_packs(), quick=quick)) as saved:
            saved.assisted = assisted
            saved.apply("order 1 1 1")
    rows = {(row.league, row.course.quick): len(row.attempts) for row in ranking.table(History())}
    assert rows == {
        ("first attempt", False): 1,
        ("practised", False): 2,
        ("assisted", False): 1,
        ("practised", True): 1,
    }


def test_best_segments_come_from_any_attempt():
    slow_start = {"floor-1": Split(9, 1), "prize": Split(10, 9), "exit": Split(20, 12)}
    abandoned = {"floor-1": Split(2, 3), "prize": Split(8, 5)}
    best = best_segments([slow_start, abandoned])
    assert best == {"floor-1": Split(2, 1), "prize": Split(1, 2), "exit": Split(10, 3)}
    assert (sum_of_best([slow_start, abandoned]), sum_of_best([abandoned])) == (Split(13, 6), None)


def test_a_way_out_that_skips_splits_is_not_added_to_one_that_does_not():
    by_winch = {"prize": Split(100, 1), "exit": Split(150, 9)}
    on_foot = {"prize": Split(100, 1), "back-1": Split(160, 2), "exit": Split(220, 3)}
    assert sum_of_best([by_winch, on_foot]) == Split(150, 3)
    assert best_segments([by_winch, on_foot])["exit"] == Split(60, 1)


def test_splits_export_in_livesplits_form(now):
    win(lambda: now.__setitem__(0, now[0] + 0.5))
    [record] = ranking.table(History())
    root = ElementTree.fromstring(lss(record, landmarks(3)))
    order = ["GameIcon", "GameName", "CategoryName", "Metadata", "Offset", "AttemptCount"]
    assert [child.tag for child in root] == [
        *order,
        "AttemptHistory",
        "Segments",
        "AutoSplitterSettings",
    ]
    assert [name.text for name in root.iter("Name")] == [
        "Floor 1",
        "Floor 2",
        "Floor 3",
        "Prize",
        "Back to 2",
        "Back to 1",
        "Exit",
    ]
    seconds = len(replay.read(WIN).entries) / 2
    final = root.findall("Segments/Segment/SplitTimes/SplitTime[@name='Personal Best']/RealTime")[
        -1
    ]
    assert final.text == f"00:{int(seconds // 60):02}:{seconds % 60:010.7f}"
    assert root.find("AttemptHistory/Attempt/RealTime").text == final.text


def test_the_frames_show_the_map_that_the_player_had_in_either_direction():
    run = LiveRun("frames")
    recording = Recording(run, header_for(run, quick=False))
    maps, places = [], []
    for _ in range(250):
        delve(recording, 1)
        view = run.view()
        maps.append(next(answer_lines(run, []))["view"]["chart"])
        places.append((view.depth, view.tally.steps.get(view.depth, 0), view.hero.pos))
    recorded = replay.Replay(recording.header, b"", recording.entries)
    playback, ghost = Playback(recorded.frames()), Ghost(recorded)
    for number in (249, 40, 41, 200, 199):
        picture = playback.picture(number + 1)
        rows = ["".join(picture.looks[code].glyph for code in row) for row in picture.tiles.T]
        assert rows == maps[number]["map"]
    last_at = {(depth, steps): pos for depth, steps, pos in places if depth}
    assert {moment: ghost.at(*moment) for moment in last_at} == last_at
    assert ghost.at(1, 10**6) is None


def test_each_best_is_the_best_of_the_wins():
    header = header_for(LiveRun("bests"), quick=False)
    runs = [
        listing(
            name,
            replay.Replay(header, b"", [Entry("wait", "", ms, ending, haul, rounds=rounds)]),
            is_save=True,
        )
        for name, ending, ms, rounds, haul in (
            ("slow", "won", 900, 10, 5),
            ("fast", "won", 300, 30, 1),
            ("rich", "won", 600, 20, 9),
            ("dead", "died", 1, 1, 99),
        )
    ]
    record = ranking.Record(ranking.Course.of(header), None, runs)
    bests = (record.fastest, record.fewest_rounds, record.richest)
    assert [run.name for run in bests] == ["fast", "slow", "rich"]
