"""Hirelings as people: their loyalty, their lines and their stories (NPC-8, NPC-9)."""
