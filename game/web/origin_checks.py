"""Which requests are for this server, and which come from its own page."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from yarl import URL


class Addresses:
    def __init__(self, host: str, public_url: str | None) -> None:
        """Raises ``ValueError`` for a ``public_url`` that has no scheme or no host."""
        self._public = URL(public_url) if public_url else None
        public = self._public
        if public is not None and not (
            public.scheme in ("http", "https")
            and public.host
            and not (public.query or public.fragment)
        ):
            raise ValueError("--url must be like https://games.example.org/deepwick")
        self._names = {"localhost", host.lower(), public.raw_host if public else "localhost"}
        self.path = public.raw_path.rstrip("/") if public else ""
        """Where a proxy has put it. The proxy may pass that on, or strip it."""
        self._proxied = public is not None
        self.secure = public is not None and public.scheme == "https"

    def is_ours(self, host_header: str) -> bool:
        """Any other name may be a stranger's site that has been pointed at this machine.

        A proxy may send its own name for this server, so behind one only ``is_our_page`` guards.
        """
        return self._proxied or self._is_known(host_header)

    def _is_known(self, host_header: str) -> bool:
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False

    def is_our_page(self, origin: str, host_header: str) -> bool:
        public = str(self._public.origin()) if self._public else None
        direct = self._is_known(host_header) and origin.lower() == f"http://{host_header.lower()}"
        return direct or origin.lower() == public
