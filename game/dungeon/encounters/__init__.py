"""Building a floor of encounters."""
