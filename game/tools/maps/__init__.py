"""Making an adventure from the maps of Watabou's One Page Dungeon."""
