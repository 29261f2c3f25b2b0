"""Textual's driver for a game that is played in a browser, through ``deepwick serve``."""

import signal

from textual.drivers.web_driver import WebDriver


class BrowserDriver(WebDriver):
    def start_application_mode(self) -> None:
        self._key_thread.daemon = True  # On Windows it would wait for one more key before leaving.
        super().start_application_mode()

    def run_input_thread(self) -> None:
        """A server that is killed sends no signal, but on every system its end of the pipe closes.

        Its games would otherwise keep their saves locked.
        """
        super().run_input_thread()
        if not self.exit_event.is_set():
            signal.raise_signal(signal.SIGTERM)
