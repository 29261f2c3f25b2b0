"""Pages with a cursor on the map."""
