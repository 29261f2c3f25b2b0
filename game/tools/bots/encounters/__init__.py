"""How a bot goes for an encounter's stakes."""
