"""``deepwick pack``: the authors' tools."""

import textwrap
import time
from argparse import Namespace
from collections import Counter
from contextlib import suppress
from pathlib import Path

import msgspec

from game.cli.common import (
    BAD_CALL,
    WRONG,
    Failure,
    content_for,
    existing,
    given_packs,
    pack_paths,
    print_json,
    standard_input,
    warn,
    write_out,
)
from game.packs.content import table_name
from game.packs.load import load_packs, load_with_problems
from game.packs.problems import PackError, Problem, in_order, printable
from game.packs.reading.files import MOST_BYTES, decode, pack_files, read_text, shipped
from game.packs.reading.pack import CORE, Pack
from game.packs.reading.spelling import as_id
from game.storage import installed_packs, installing
from game.tools.authoring.pack_warnings import pack_warnings

_POLL = 0.3
_DOUBTS_SHOWN = 15
_CREDITS = ("version", "author", "licence", "url")


def run(args: Namespace) -> None:
    tools = {"new": _new, "check": _check, "list": _list, "schema": _schema, "import-osr": _import}
    tools |= {"install": _install, "remove": _remove, "import-map": _import_maps}
    tools[args.tool](args)


def _new(args: Namespace) -> None:
    """A name that does not end in .toml is a folder, with room for more files."""
    path = Path(args.path).expanduser()
    file = path if path.suffix.lower() == ".toml" else path / "pack.toml"
    text = read_text(shipped("starter.toml")).replace("PATH", printable(args.path))
    try:
        if file != path and any(path.glob("*.toml")):
            raise FileExistsError
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as new:
            new.write(text)
    except FileExistsError:
        raise Failure(
            f"{printable(str(path))} is there already; choose another", BAD_CALL
        ) from None
    except OSError as error:
        raise Failure(f"cannot write {printable(str(file))}: {error.strerror}", WRONG) from error
    print(
        f"Wrote {printable(str(file))}. Open it in an editor: its first lines say what to do next."
    )


def _check(args: Namespace) -> None:
    paths = [*given_packs(args), *map(existing, args.paths)]
    if args.watch and args.json:
        raise Failure("--watch prints again and again, so it takes no --json", BAD_CALL)
    if not args.watch:
        if not _report(paths, as_json=args.json):
            raise Failure("", WRONG)
        return
    seen = None
    while True:
        if (now := _stamps(paths)) != seen:
            print(f"{time.strftime('%X')}, watching until Ctrl+C:")
            _report(paths, as_json=False)
            print(flush=True)
            seen = now
        time.sleep(_POLL)


def _stamps(paths: list[Path]) -> list[tuple[Path, int, int]]:
    stamps = []
    for path in paths:
        # An editor may be in the middle of replacing a file.
        with suppress(PackError, OSError):
            stamps += [(f, f.stat().st_mtime_ns, f.stat().st_size) for f in pack_files(path)]
    return stamps


def _report(paths: list[Path], *, as_json: bool) -> bool:
    """Whether there are no errors."""
    from game.tools.authoring.sample_floors import floor_problems

    loaded = load_with_problems(installed_packs.with_requirements(paths))
    floors = () if loaded.errors else floor_problems(loaded)
    problems = in_order([*loaded.problems, *pack_warnings(loaded), *floors])
    errors = sum(not problem.warning for problem in problems)
    if as_json:
        print_json({"ok": not errors, "problems": problems})
        return not errors
    for problem in problems:
        print(problem)
    counts = f"{_count(errors, 'error')}, {_count(len(problems) - errors, 'warning')}"
    defined = _summary(loaded.packs[1:] or loaded.packs)
    print(f"{counts}." if errors else f"{counts}. It loads, with {defined}.")
    return not errors


def _count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing if number == 1 else table_name(thing)}"


def _summary(packs: list[Pack]) -> str:
    kinds = Counter(kind for pack in packs for kind, _ in pack.entries)
    return ", ".join(_count(count, kind) for kind, count in kinds.most_common()) or "no entries"


def _list(args: Namespace) -> None:
    loaded = load_with_problems(pack_paths(args))
    used = {pack.path.resolve() for pack in loaded.packs}
    idle = [
        Pack(path) for path in installed_packs.installed().values() if path.resolve() not in used
    ]
    if args.json:
        print_json(
            [
                {"id": p.id, "name": p.name, "path": str(p.path), "loaded": p not in idle}
                | {key: getattr(p.header, key) for key in _CREDITS}
                | {"requires": p.header.requires, "entries": Counter(kind for kind, _ in p.entries)}
                for p in (*loaded.packs, *idle)
            ]
        )
    else:
        for title, packs in (("Loaded, in this order", loaded.packs), ("Switched off", idle)):
            print(f"{title}:" if packs else f"{title}: none")
            for pack in packs:
                print(printable(f"  {pack.id} ({pack.name}), from {pack.path}"))
                if credits := pack.credits:
                    print(printable(f"    {credits}"))
                print(
                    textwrap.fill(
                        _summary([pack]), 79, initial_indent=" " * 4, subsequent_indent=" " * 4
                    )
                )
        print(
            printable(
                f"Packs in {installed_packs.folder()} can be switched on from the title screen."
            )
        )
    loaded.playable()


def _install(args: Namespace) -> None:
    path = existing(args.path)
    if not _report([path], as_json=False):
        raise Failure("nothing was installed", WRONG)
    pack = Pack(path)
    for name in map(as_id, pack.header.requires):
        if name != CORE and not installed_packs.named(name):
            raise Failure(f"it requires `{name}`; install that first. Nothing was installed", WRONG)
    if spoilt := installing.spoilt_by(pack):
        lines = ["this would stop other packs from loading:", *map(str, spoilt)]
        raise Failure("\n".join([*lines, "Nothing was installed"]), WRONG)
    clashes = installing.clashes(pack)
    place, replaced = installing.install(pack)
    for old in replaced:
        print(printable(f"The earlier `{pack.id}` has been moved to {old}."))
    where = "Adventures" if pack.adventure else "Packs"
    print(printable(f"Installed `{pack.id}` as {place}."))
    if clashes:
        print("It cannot be played while another pack is on:", *clashes, sep="\n")
    print(f"Play it with `deepwick play --pack {pack.id}`, or from {where} on the title screen.")


def _remove(args: Namespace) -> None:
    for place in installing.remove(args.id):
        print(printable(f"Removed. It is kept as {place}, in case you want it back."))


def _schema(args: Namespace) -> None:
    from game.tools.authoring.schema import pack_schema

    write_out(
        args, msgspec.json.format(msgspec.json.encode(pack_schema(content_for(args)))).decode()
    )


def _import(args: Namespace) -> None:
    from game.tools.osr.convert import import_osr
    from game.tools.osr.records import UnreadableError

    if args.file == "-":
        text = decode(standard_input().buffer.read(MOST_BYTES + 1), Path("standard input"))
    else:
        text = read_text(existing(args.file, "file"))
    try:
        result = import_osr(text)
    except UnreadableError as error:
        raise Failure(Problem(file=args.file, message=str(error)), WRONG) from error
    doubts = [*result.skipped, *result.doubtful]
    for doubt in doubts[:_DOUBTS_SHOWN]:
        warn(Problem(file=args.file, line=doubt.line, message=doubt.message))
    if not result.pack:
        raise Failure("found no stat block with Hit Dice, such as `Orc: AC 6, HD 1, ML 8`", WRONG)
    write_out(args, result.pack.rstrip())
    if len(doubts) > _DOUBTS_SHOWN:
        warn(f"and {len(doubts) - _DOUBTS_SHOWN} more; each is marked CHECK in the pack")
    counts = f"{len(result.doubtful)} to check, {len(result.skipped)} skipped"
    deadly = f", {result.too_deadly} too deadly to be given a depth" if result.too_deadly else ""
    warn(f"{_count(result.monsters, 'monster')}: {counts}{deadly}")


def _import_maps(args: Namespace) -> None:
    from game.tools.maps import one_page
    from game.tools.maps.adventure import MOST_FLOORS, adventure
    from game.tools.maps.drawing import Drawing

    if len(args.files) > MOST_FLOORS:
        raise Failure(f"give at most {MOST_FLOORS} maps, one for each floor", BAD_CALL)
    floors = []
    for depth, file in enumerate(args.files, 1):
        try:
            page = one_page.read(read_text(existing(file, "file")))
            drawing = Drawing(page, sanctuary=depth < len(args.files))
        except one_page.MapError as error:
            raise Failure(Problem(file=file, message=str(error)), WRONG) from error
        for doubt in dict.fromkeys(drawing.doubts):
            warn(Problem(file=file, message=doubt))
        floors.append((page, drawing))
    write_out(args, adventure(floors, load_packs()))
