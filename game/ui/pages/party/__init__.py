"""Pages for using what the party has, in the village and the mine alike."""
