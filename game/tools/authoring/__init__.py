"""Help for the authors of packs."""
