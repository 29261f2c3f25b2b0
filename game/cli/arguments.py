"""The command line's grammar."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any

from game.rules.heirloom_styles import Style
from game.rules.hero import MOST_ATTRIBUTE, MOST_HD
from game.tools.bots.policies import Aid, Policy
from game.versions import VERSION

_HERO_LIMITS = {
    "str": (0, MOST_ATTRIBUTE),
    "dex": (0, MOST_ATTRIBUTE),
    "wil": (0, MOST_ATTRIBUTE),
    "hd": (1, MOST_HD),
}
_HERO = {"str": 2, "dex": 2, "wil": 2, "hd": 1}


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="deepwick",
        description="A roguelike that plays the DURF tabletop rules with open dice. "
        "With no command, it opens the title screen.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"deepwick {VERSION}")
    top.set_defaults(command="title", pack=[], first_packs=[], mode=None, plain=False)
    _add_content(top, packs="first_packs")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(command=name)
        return sub

    play = command("play", "start a run, or go on with one")
    _add_start(play).add_argument(
        "--continue", dest="resume", action="store_true", help="go on with the latest run"
    )
    play.add_argument(
        "--sandbox", action="store_true", help="call up anything, reload packs, and save nothing"
    )
    play.add_argument("--plain", action="store_true", help="line by line, for screen readers")
    play.add_argument("--ghost", metavar="FILE", help="race a replay, on its seed")
    _add_content(play)

    runs = command("runs", "list saved and finished runs, give one up, or delete one")
    either = runs.add_mutually_exclusive_group()
    _add_json(either)
    either.add_argument("--give-up", metavar="ID", help="end a run, which counts as a death")
    either.add_argument("--delete", metavar="ID", help="delete a run's save, replay and record")

    scout = command("scout", "show a seed's floors and what is on them, or search seeds")
    scout.add_argument("seed", metavar="SEED", help="or for a search, what the seeds begin with")
    search = scout.add_argument_group("searching for seeds that have all of these")
    for kind in ("item", "monster", "vault", "belonging", "heirloom", "guardian"):
        search.add_argument(f"--{kind}", action="append", default=[], metavar="ID")
    search.add_argument(
        "--hero", type=_attributes, default={}, metavar="SCORES", help="at least, as in str=3,wil=2"
    )
    search.add_argument(
        "--route", type=_number(1, 99_999), metavar="N", help="at most N steps down to the goal"
    )
    search.add_argument(
        "--seeds", type=_span, metavar="N", help="SEED-0 to SEED-(N-1), or 50-99 (default: 100)"
    )
    search.add_argument("--floors", type=_number(1, 99), metavar="N", help="only the first N")
    _add_content(scout)
    _add_json(scout)
    scout.add_argument("--output", metavar="FILE", help="write it as a module, in one page of HTML")

    _add_arena(command("arena", "fight monsters many times, and compare with the exact odds"))

    bot = command("bot", "play by standard input and output: a command in, a JSON line out")
    _add_start(bot)
    bot.add_argument("--record", metavar="FILE", help="write a replay")
    _add_content(bot)

    sim = command("sim", "have a built-in bot play many runs, on all cores")
    sim.add_argument("--policy", choices=list(map(str, Policy)), default=Policy.CAREFUL)
    sim.add_argument(
        "--without", choices=list(map(str, Aid)), help="take one thing from a careful bot"
    )
    sim.add_argument("--style", choices=list(map(str, Style)), help="fix a careful bot's build")
    sim.add_argument(
        "--against",
        nargs="+",
        default=(),
        choices=[*map(str, Policy), *(f"without-{aid}" for aid in Aid), *map(str, Style)],
        metavar="OTHER",
        help="compare on the same seeds with policies, styles, or without-push and the like",
    )
    sim.add_argument(
        "--runs", type=_number(1, 1_000_000), default=20, metavar="N", help="default: 20"
    )
    sim.add_argument(
        "--seed", default="sim", metavar="PREFIX", help="seeds are PREFIX-0, PREFIX-1 and so on"
    )
    sim.add_argument(
        "--study",
        action="store_true",
        help="play each encounter and fight in six ways, and compare",
    )
    sim.add_argument("--encounter", metavar="ID", help="with --study: only this one")
    sim.add_argument("--record", metavar="DIR", help="write each run's replay in this folder")
    _add_content(sim)
    _add_json(sim)

    _add_races(command)
    _add_serve(command("serve", "serve the game to browsers"))
    _add_pack_tools(command("pack", "make, check and install packs of monsters, spells and more"))
    return top


def _add_races(command: Callable[[str, str], ArgumentParser]) -> None:
    a_run = "a replay, or the id of a run of yours"
    verify = command("verify", "play a replay again, and check that it gives what it says")
    verify.add_argument("file", metavar="FILE", help=a_run)
    _add_json(verify)
    command("watch", "show a replay").add_argument("file", metavar="FILE", help=a_run)

    export = command("export", "print a replay as an asciicast, for asciinema and its web player")
    export.add_argument("file", metavar="FILE", help=a_run)
    _add_output(export)

    practice = command("practice", "play on from a split of a run; it is not saved or ranked")
    practice.add_argument("file", metavar="FILE", help=a_run)
    practice.add_argument(
        "--from", dest="split", metavar="SPLIT", help="such as floor-2 or prize (default: ask)"
    )
    practice.add_argument("--plain", action="store_true", help="line by line, for screen readers")

    board = command("board", "verify a folder of replays, and rank them by seed and category")
    board.add_argument("folder", metavar="FOLDER")
    _add_json(board)

    compare = command("compare", "show where one run gained and lost on another")
    compare.add_argument("first", metavar="A", help=a_run)
    compare.add_argument("second", metavar="B", help="another")
    _add_json(compare)

    records = command("records", "list attempts and bests")
    records.add_argument("--mode", default=SUPPRESS, help="only this kind of run")
    _add_json(records)

    splits = command("splits", "print your splits for a seed as a LiveSplit .lss file")
    _add_start(splits).required = True
    _add_content(splits)
    _add_output(splits)


def _add_serve(serve: ArgumentParser) -> None:
    serve.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1, this machine alone")
    serve.add_argument("--url", help="the address that visitors type, if it has a name or a proxy")
    for flag, least, most, default, about in (
        ("port", 0, 65_535, 8000, "0 takes any that is free"),
        ("max-sessions", 1, 1000, 50, "how many can play at once"),
        ("max-homes", 1, 1_000_000, 5000, "how many visitors' saves are kept"),
        ("idle", 1, 86_400, 900, "the seconds without a key after which a session is closed"),
    ):
        serve.add_argument(
            f"--{flag}",
            type=_number(least, most),
            default=default,
            metavar="N",
            help=f"{about} (default: {default})",
        )
    _add_content(serve)


def _add_arena(arena: ArgumentParser) -> None:
    arena.add_argument(
        "foes", metavar="MONSTER", nargs="+", type=_foe, help="an id such as dog; rat:3 is three"
    )
    arena.add_argument(
        "--group", action="store_true", help="each comes in its usual numbers, with its leader"
    )
    arena.add_argument(
        "--hirelings", type=_number(0, 8), default=0, metavar="N", help="Skill 2, with a dagger"
    )
    arena.add_argument("--spells", type=_ids, default=(), help="cast in turn, while slots last")
    arena.add_argument("--hero", type=_hero, default=_HERO, help="default: str=2,dex=2,wil=2,hd=1")
    arena.add_argument(
        "--gear", type=_ids, default=("dagger",), help="such as sword,shield (default: dagger)"
    )
    arena.add_argument(
        "--push", type=_number(0, 18), default=0, metavar="N", help="pushes on each attack"
    )
    arena.add_argument(
        "--runs", type=_number(1, 1_000_000), default=1000, metavar="N", help="default: 1000"
    )
    arena.add_argument("--seed", default="arena", metavar="S")
    _add_content(arena, mode=False)
    _add_json(arena)


def _add_pack_tools(parser: ArgumentParser) -> None:
    tools = parser.add_subparsers(title="tools", metavar="TOOL", dest="tool", required=True)

    def tool(name: str, summary: str) -> ArgumentParser:
        return tools.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    new = tool("new", "write a small, working pack to start from")
    new.add_argument(
        "path", metavar="PATH", nargs="?", default="my-pack.toml", help="a .toml file or a folder"
    )
    check = tool("check", "report every problem in a pack, with its line")
    check.add_argument("paths", metavar="PATH", nargs="+")
    check.add_argument("--watch", action="store_true", help="check again whenever a file is saved")
    listing = tool("list", "show the packs that are loaded or could be, and where they are")
    schema = tool("schema", "print JSON Schema, with which an editor can complete and check keys")
    for each in (check, listing, schema):
        _add_content(each, mode=False)
        _add_json(each)
    osr = tool("import-osr", "print a pack made from old-school stat blocks")
    osr.add_argument(
        "file", metavar="FILE", help="text, Markdown, CSV, JSON or YAML, or - for standard input"
    )
    maps = tool("import-map", "print an adventure made from Watabou's One Page Dungeon")
    maps.add_argument("files", nargs="+", metavar="FILE", help="its JSON, a file for each floor")
    for each in (schema, osr, maps):
        _add_output(each)
    install = tool("install", "check a pack, and copy it to where the game will find it")
    install.add_argument("path", metavar="FILE", help="a .toml file, a folder or a zip")
    tool("remove", "delete an installed pack").add_argument("id", metavar="ID")


def _add_output(parser: ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE", help="write it there, as UTF-8, and not out")


def _add_start(parser: ArgumentParser) -> Any:
    parser.add_argument(
        "--quick", action="store_true", help="take the suggested kit and start on floor 1"
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--seed", metavar="S", help="any text (default: a random one)")
    which.add_argument("--daily", action="store_true", help="today's seed, by the UTC date")
    return which


def _add_content(parser: ArgumentParser, *, packs: str = "pack", mode: bool = True) -> None:
    parser.add_argument(
        "--pack",
        dest=packs,
        action="append",
        default=SUPPRESS,
        metavar="PATH",
        help="load a pack: a TOML file, a folder, a zip or an installed id (repeatable)",
    )
    if mode:
        parser.add_argument(
            "--mode",
            default=SUPPRESS,
            help="the kind of run (default: a given adventure, or sprint)",
        )


def _add_json(parser: Any) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def _number(low: int, high: int, name: str = "") -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text.strip()) or not low <= int(text) <= high:
            raise ArgumentTypeError(f"{name} must be a whole number from {low} to {high}".strip())
        return int(text)

    return read


def _span(text: str) -> range:
    first, dash, last = text.partition("-")
    number = _number(0, 10_000_000)
    seeds = range(number(first), number(last) + 1) if dash else range(number(first))
    if not 0 < len(seeds) <= 1_000_000:
        raise ArgumentTypeError("give from 1 to 1000000 seeds")
    return seeds


def _ids(text: str) -> tuple[str, ...]:
    return tuple(part.strip().lower() for part in text.split(",") if part.strip())


def _foe(text: str) -> tuple[str, int]:
    kind, colon, count = text.strip().lower().partition(":")
    return kind, _number(1, 20, "a count")(count) if colon else 1


def _hero(text: str) -> dict[str, int]:
    return _HERO | _scores(text, _HERO_LIMITS)


def _attributes(text: str) -> dict[str, int]:
    return _scores(text, {key: limits for key, limits in _HERO_LIMITS.items() if key != "hd"})


def _scores(text: str, limits: dict[str, tuple[int, int]]) -> dict[str, int]:
    scores = {}
    for part in _ids(text):
        key, _, value = (piece.strip() for piece in part.partition("="))
        if key not in limits:
            raise ArgumentTypeError(f"{key!r} is not one of {', '.join(limits)}")
        scores[key] = _number(*limits[key], key)(value)
    return scores
