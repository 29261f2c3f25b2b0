"""A run as its player meets it: commands in, events and a view out."""
