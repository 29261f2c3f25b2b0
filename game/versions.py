"""Which release this is, and which edition of the rules it plays."""

VERSION = "0.3.0"
"""The same as in pyproject.toml, which an installed copy would take too long to consult."""

EDITION = 3
"""Rises whenever a release changes what a seed, or a list of commands, gives."""
