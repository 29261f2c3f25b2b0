import re
import subprocess
import sys

import pytest


@pytest.fixture
def serve():
    """Starts ``deepwick serve`` on a free port of loopback. Gives its process, with a ``url``."""
    servers = []

    def start(*options):
        call = [sys.executable, "-m", "game", "serve", "--port", "0", *map(str, options)]
        servers.append(server := subprocess.Popen(call, stdout=subprocess.PIPE, text=True))
        server.url = re.search(r"http://\S+", server.stdout.readline())[0]
        return server

    yield start
    for server in servers:
        server.terminate()
        server.communicate()
