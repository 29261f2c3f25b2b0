"""Old-school stat blocks into a pack (NPC-5).

``reading`` finds the blocks in a file, whatever its format, and ``convert`` makes each a monster.
"""
