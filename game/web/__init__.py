"""The game in a browser. Each visitor has a home and a process of their own."""
