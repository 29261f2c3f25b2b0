"""How monsters notice the party, take to it, and lose their nerve."""
