import shlex

import pytest


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("dance", "invalid choice"),
        ("runs --jsno", "--jsno"),
        ("scout", "SEED"),
        ("scout ''", "a seed is from 1"),
        pytest.param(f"scout {'x' * 201}", "a seed is from 1", id="long-seed"),
        ("scout 'a\x1b[2J'", "control characters"),
        pytest.param("scout a\udcff", "a seed cannot", id="undecodable-seed"),
        ("scout owl --mode sprnt", "did you mean `sprint`"),
        ("scout owl --pack no-such.toml", "no pack at no-such.toml"),
        pytest.param(f"scout owl --pack {'x' * 300}", "xxx", id="long-path"),
        ("scout owl --pack ~no-such-user/bog.toml", "no pack at"),
        ("arena dogg --json", "did you mean `dog`"),
        ("arena 'a\x1b[2J'", "no monster"),
        ("arena dog --gear swrod", "did you mean `sword`"),
        ("arena dog --gear bow", "needs `ammo`"),
        (f"arena dog --gear {'sword,' * 7}", "14 slots"),
        ("arena dog --hero luck=3", "not one of str"),
        ("arena dog --hero str", "str must be a whole number"),
        ("arena dog --hero hd=0", "hd must be a whole number from 1"),
        ("arena dog --runs 0", "--runs"),
        ("arena dog --push -1", "--push"),
        ("arena dog --seed ' '", "a seed is from 1"),
        ("bot --seed ''", "a seed is from 1"),
        ("bot --mode nope", "no mode `nope`"),
        ("play --seed a --daily", "not allowed with"),
        ("play --continue --quick", "--continue takes no"),
        ("play", "needs a terminal"),
        ("", "needs a terminal"),
    ],
)
def test_a_bad_call_exits_2_and_says_why(deepwick, home, call, words):
    status, out, err = deepwick(*shlex.split(call))
    assert (status, out) == (2, "")
    assert words in err
    assert "\x1b[2J" not in err
    assert not home.exists()


@pytest.mark.parametrize("call", ["scout owl --json", "arena dog", "bot", "play"])
def test_a_bad_pack_exits_1_with_every_fault(deepwick, tmp_path, call):
    pack = tmp_path / "imp.toml"
    pack.write_text('[monster.imp]\nname = "imp"')
    status, out, err = deepwick(*call.split(), "--pack", pack)
    assert (status, out) == (1, "")
    assert all(f"{pack}:1: monster.imp.{key}: " in err for key in ("skill", "hd"))


def test_nothing_to_continue(deepwick):
    status, _, err = deepwick("play", "--continue")
    assert status == 1
    assert "no run to continue" in err


def test_a_damaged_save_does_not_spoil_the_json(deepwick, home):
    (home / "runs" / "torn").mkdir(parents=True)
    (home / "runs" / "torn" / "journal.jsonl").write_text("{")
    status, out, err = deepwick("runs", "--json")
    assert (status, out) == (0, "[]\n")
    assert "damaged" in err
