"""One file to a command, each with a ``run`` function."""
