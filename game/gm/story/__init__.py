"""Stories, and the cues, people and choices that they are made of."""
