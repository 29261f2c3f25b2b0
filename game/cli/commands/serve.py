"""``deepwick serve``."""

import asyncio
import shutil
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.common import BAD_CALL, WRONG, Failure, checking_the_call, given_packs, mode_for
from game.packs.load import load_packs
from game.storage import installed_packs
from game.storage.files import home
from game.storage.server_board import ServerBoard

_EVERYWHERE = ("0.0.0.0", "::", "")


def run(args: Namespace) -> None:
    if find_spec("textual_serve") is None:
        raise Failure('this needs the web extra, as in `pip install "deepwick[web]"`', BAD_CALL)
    from game.web import game_process
    from game.web.homes import Homes
    from game.web.origin_checks import Addresses
    from game.web.server import Limits, Server

    with checking_the_call():
        addresses = Addresses(args.host, args.url)
    packs = installed_packs.with_requirements(given_packs(args))
    # It is for the host to hear of a broken pack, and not for each visitor.
    mode = mode_for(args, load_packs(packs).modes)
    homes = Homes(home().resolve() / "visitors", args.max_homes)
    board = ServerBoard(home().resolve() / "board")
    board.prepare()
    server = Server(homes, board, addresses, Limits(args.max_sessions, args.idle))

    def announce(port: int) -> None:
        host = "localhost" if args.host in _EVERYWHERE else args.host
        address = args.url or f"http://{f'[{host}]' if ':' in host else host}:{port}"
        print(f"Deepwick is at {address} until you press Ctrl+C.", flush=True)

    try:
        with TemporaryDirectory(prefix=".served-", dir=home()) as folder:
            copies = [_copied(path, Path(folder, str(n))) for n, path in enumerate(packs)]
            game_process.warm_up(game_process.Served(copies, mode, str(board.runs.parent)))
            asyncio.run(server.serve(args.host, args.port, announce))
    except (OSError, UnicodeError) as error:
        why = getattr(error, "strerror", error)
        raise Failure(f"cannot listen on {args.host} port {args.port}: {why}", WRONG) from error


def _copied(pack: Path, folder: Path) -> str:
    """So that what was checked stays in use, whatever the host then does to the original."""
    folder.mkdir()
    copy = folder.resolve() / pack.resolve().name
    (shutil.copytree if pack.is_dir() else shutil.copy)(pack, copy)
    return str(copy)
