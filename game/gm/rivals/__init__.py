"""The rival company, on the hero's floor and off it (RIVAL-1 to RIVAL-3)."""
