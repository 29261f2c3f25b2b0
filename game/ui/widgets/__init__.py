"""Pages that need no open run, for other pages to use: dialogs, and a list."""
