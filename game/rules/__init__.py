"""DURF as pure functions: dice, rolls, damage and exact odds."""
