"""The loaded core pack, kept on disk as Python keeps bytecode, so that the game starts quickly.

It lies beside this module's bytecode, is trusted as far as that is, and is made again whenever a
file of the pack or of the code that reads it changes.
"""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

import msgspec

from game.packs.content import Content
from game.packs.reading.files import core_pack


def cached_core(load: Callable[[], Content]) -> Content:
    path, stamp = Path(cache_from_source(__file__)).with_suffix(".pickle"), _stamp()
    with suppress(Exception), path.open("rb") as file:  # Whatever is wrong, it is only a cache.
        if pickle.load(file) == stamp:
            kept: Content = pickle.load(file)
            for mode, digest in pickle.load(file).items():
                kept.for_mode(mode).__dict__["digest"] = digest
            return kept
    content = load()
    if not sys.dont_write_bytecode:
        draft = path.with_suffix(f".{os.getpid()}")
        digests = {mode: content.for_mode(mode).digest for mode in content.modes}
        with suppress(OSError):
            draft.write_bytes(b"".join(map(pickle.dumps, (stamp, content, digests))))
            draft.replace(path)
    return content


def _stamp() -> list[object]:
    code = Path(__file__).parent
    sources = [*core_pack().rglob("*.toml"), *code.rglob("*.py"), *code.parent.glob("rules/*.py")]
    stats = ((str(file), file.stat()) for file in sources)
    return [msgspec.__version__, *sorted((name, x.st_mtime_ns, x.st_size) for name, x in stats)]
