"""Old-school stat blocks into a pack (NPC-5)."""
