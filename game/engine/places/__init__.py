"""Getting about a floor, and changing it."""
