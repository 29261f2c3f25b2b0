"""What a creature does to another with its go."""
