"""Each stored format and public vocabulary, written down, and the check of the code against it."""
