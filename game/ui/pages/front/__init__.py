"""Pages before and after a run: the title, a new hero, the ending, records and replays."""
