import json
import lzma
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.storage.content_copy import ContentCopy
from game.storage.replays import replay
from game.storage.replays.playback import Playback

GOLDEN = Path(__file__).parents[1] / "golden" / "sprint-reckless-golden-1.dwr"
BOG = Path(__file__).parents[1] / "packs" / "bog.toml"


def forged(path, *, header=None, entry=None, content=None):
    """A copy that is changed and then sealed properly, as a careful cheat would."""
    copy = replay.read(GOLDEN)
    copy.entries[9] = replace(copy.entries[9], **entry or {})
    carried = ContentCopy.parse(content(copy.content) if content else copy.content)
    replay.write(path, replace(copy.header, **header or {}), carried, copy.entries)
    return path


def test_verify_prints_the_facts_of_a_sound_replay(deepwick):
    facts = deepwick("verify", GOLDEN, "--json").json()
    assert (facts["ok"], facts["seed"], facts["mode"]) == (True, "golden-1", "sprint")
    assert (facts["stock"], facts["assisted"], facts["splits"][0]["name"]) == (
        True,
        True,
        "floor-1",
    )
    assert f"rounds   {facts['rounds']:,}" in deepwick("verify", GOLDEN).out


@pytest.mark.parametrize(
    "entry",
    [{"do": "wait"}, {"do": "dance"}, {"hash": "0"}, {"ending": "won"}, {"splits": {"prize": 1}}],
)
def test_a_forged_command_is_named(deepwick, tmp_path, entry):
    status, out, err = deepwick("verify", forged(tmp_path / "f.dwr", entry=entry))
    assert (status, out) == (1, "")
    assert "at command 10 (" in err


@pytest.mark.parametrize(
    "header", [{"seed": "other"}, {"quick": True}, {"mode": "x"}, {"content": "0"}]
)
def test_a_forged_header_fails(deepwick, tmp_path, header):
    assert deepwick("verify", forged(tmp_path / "f.dwr", header=header)).status == 1


def test_content_cannot_be_swapped_for_kinder_content(deepwick, tmp_path):
    path = forged(
        tmp_path / "f.dwr", content=lambda text: text.replace(b'"skill":12', b'"skill":1')
    )
    assert "its content is not what its header says" in deepwick("verify", path).err


@pytest.mark.parametrize(
    ("change", "command"),
    [
        (lambda lines: lines[:12], 11),
        (lambda lines: lines[:6] + lines[7:], 5),
        (lambda lines: [*lines[:6], lines[6].replace(b'"ms":', b'"ms":9'), *lines[7:]], 5),
        (lambda lines: [lines[0].replace(b'"assisted":true', b'"assisted":false'), *lines[1:]], 0),
    ],
)
def test_an_edited_or_cut_file_names_the_first_bad_command(deepwick, tmp_path, change, command):
    lines = lzma.decompress(GOLDEN.read_bytes()).splitlines(keepends=True)
    (path := tmp_path / "f.dwr").write_bytes(lzma.compress(b"".join(change(lines))))
    call = deepwick("verify", path, "--json")
    assert (call.status, json.loads(call.out)["bad_command"]) == (1, command)


@pytest.mark.parametrize(
    "change", [lambda b: b[:-9], lambda b: b[:-900], lambda b: b + b"x", lambda b: b"x" + b]
)
def test_a_file_with_damaged_bytes_fails(deepwick, tmp_path, change):
    (path := tmp_path / "f.dwr").write_bytes(change(GOLDEN.read_bytes()))
    status, _, err = deepwick("verify", path)
    assert (status, "command" in err) == (1, True)


def test_another_edition_is_named_and_can_still_be_watched(deepwick, tmp_path):
    path = forged(
        tmp_path / "f.dwr",
        header={"edition": 7, "version": "4.1.0"},
        content=lambda _: b'{"format":9,"tables":{"unknown":{}}}',
    )
    status, _, err = deepwick("verify", path)
    assert (status, "needs edition 7" in err, "Deepwick 4.1.0 can check" in err) == (3, True, True)
    assert "@" in "".join(Playback(replay.read(path).frames()).picture(20).rows())


def test_a_bomb_is_refused(deepwick, tmp_path):
    (path := tmp_path / "f.dwr").write_bytes(
        lzma.compress(b"0" * (replay.MOST_UNPACKED + 1), preset=0)
    )
    assert "unpacks to over 50 MB" in deepwick("verify", path).err


def test_a_bot_records_what_was_accepted_and_its_pack_is_marked(deepwick, tmp_path):
    path = tmp_path / "deep" / "bot.dwr"
    deepwick(
        "bot",
        "--seed",
        "x",
        "--quick",
        "--pack",
        BOG,
        "--record",
        path,
        stdin=b"wait\ndance\nwait\n",
    )
    facts = deepwick("verify", path, "--json").json()
    assert [facts[key] for key in ("commands", "ending", "stock", "packs")] == [
        2,
        None,
        False,
        ["bog"],
    ]
    assert "NOT THE STOCK" in deepwick("verify", path).out


def test_sim_records_each_run_and_those_in_the_replays_folder_rank_as_assisted(deepwick, home):
    call = ("sim", "--policy", "reckless", "--runs", 2, "--record", home / "replays", "--json")
    for run in deepwick(*call).json()["runs"]:
        facts = deepwick("verify", run["replay"], "--json").json()
        assert (facts["ending"], facts["commands"]) == (run["ending"], run["commands"])
    assert [row["league"] for row in deepwick("records", "--json").json()] == ["assisted"] * 2


def test_scout_finds_just_the_seeds_that_have_everything_asked_for(deepwick):
    def has_knockers(seed):
        first = deepwick("scout", seed, "--json").json()["floors"][0]
        return any(monster["id"] == "knocker" for monster in first["monsters"])

    found = deepwick(
        "scout", "s", "--monster", "Knocker", "--floors", 1, "--seeds", "13-28", "--json"
    ).json()
    seeds = [match["seed"] for match in found["matches"]]
    assert seeds == [seed for n in range(13, 29) if has_knockers(seed := f"s-{n}")] != []
    [belonging, *_] = deepwick("scout", "s-0", "--json").json()["belongings"]
    assert deepwick("scout", "s", "--belonging", belonging, "--seeds", 1).out.startswith("s-0: ")
    assert deepwick("scout", "s", "--item", "swrod").status == 2


def test_scout_searches_by_attributes_guardian_and_route(deepwick):
    def found(*call):
        result = deepwick("scout", "s", "--seeds", 6, "--json", *call).json()
        return [match["seed"] for match in result["matches"]]

    seeds = {f"s-{n}": deepwick("scout", f"s-{n}", "--json").json() for n in range(6)}
    routes = {seed: sum(floor["route"] for floor in x["floors"]) for seed, x in seeds.items()}
    middle, keeper = sorted(routes.values())[2], seeds["s-0"]["guardian"]
    assert found("--route", middle) == [seed for seed in seeds if routes[seed] <= middle]
    assert found("--guardian", keeper) == [s for s in seeds if seeds[s]["guardian"] == keeper]
    assert found("--hero", "STR=3") == [s for s in seeds if "STR 3" in seeds[s]["hero"]] != []
    assert deepwick("scout", "s", "--guardian", "dog").status == 2
