"""Getting from place to place: the road, stairs, winches, and what comes of arriving."""
