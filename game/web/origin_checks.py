"""Which requests are for this server, and which come from its own page."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from yarl import URL


class Addresses:
    def __init__(self, host: str, public_url: str | None) -> None:
        """Raises ``ValueError`` for a ``public_url`` that is not just a scheme and a host."""
        self._public = URL(public_url) if public_url else None
        public = self._public
        if public is not None and not (
            public.scheme in ("http", "https") and public.host and public.path == "/"
        ):
            raise ValueError("--url must be like https://games.example.org, with no path")
        self._names = {"localhost", host.lower(), public.raw_host if public else "localhost"}
        self.secure = public is not None and public.scheme == "https"

    def is_ours(self, host_header: str) -> bool:
        """Any other name may be a stranger's site that has been pointed at this machine."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False

    def is_our_page(self, origin: str, host_header: str) -> bool:
        public = str(self._public.origin()) if self._public else None
        return origin.lower() in (f"http://{host_header.lower()}", public)
