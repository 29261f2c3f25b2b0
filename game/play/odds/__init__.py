"""The odds that the hero is shown."""
