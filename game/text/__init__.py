"""Events and definitions into words, from the files in ``messages``."""
