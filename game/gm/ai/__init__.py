"""What monsters and followers do with their go."""
