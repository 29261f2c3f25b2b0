"""Meeting monsters: noticing, reactions, morale, talk and factions."""
