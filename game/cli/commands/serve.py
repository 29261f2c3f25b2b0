"""``deepwick serve``."""

import asyncio
from argparse import Namespace
from importlib.util import find_spec

from game.cli.common import BAD_CALL, WRONG, Failure, checking_the_call, given_packs
from game.packs.load import load_packs
from game.storage import installed_packs
from game.storage.files import home

_EVERYWHERE = ("0.0.0.0", "::", "")


def run(args: Namespace) -> None:
    if find_spec("textual_serve") is None:
        raise Failure('this needs the web extra, as in `pip install "deepwick[web]"`', BAD_CALL)
    from game.web.homes import Homes
    from game.web.origin_checks import Addresses
    from game.web.server import Limits, Server

    with checking_the_call():
        addresses = Addresses(args.host, args.url)
    packs = installed_packs.with_requirements(given_packs(args))
    load_packs(packs)  # It is for the host to hear of a broken one, and not for each visitor.
    command = ["-m", "game.cli.visitor", *(str(path.resolve()) for path in packs)]
    homes = Homes(home().resolve() / "visitors", args.max_homes)
    server = Server(command, homes, addresses, Limits(args.max_sessions, args.idle))

    def announce(port: int) -> None:
        host = "localhost" if args.host in _EVERYWHERE else args.host
        address = args.url or f"http://{f'[{host}]' if ':' in host else host}:{port}"
        print(f"Deepwick is at {address} until you press Ctrl+C.", flush=True)

    try:
        asyncio.run(server.serve(args.host, args.port, announce))
    except (OSError, UnicodeError) as error:
        why = getattr(error, "strerror", error)
        raise Failure(f"cannot listen on {args.host} port {args.port}: {why}", WRONG) from error
