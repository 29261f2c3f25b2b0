"""Pages that can be opened from anywhere: help, the codex, the log, the sheet, settings."""
