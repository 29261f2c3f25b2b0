"""What is kept on disk: saves, replays, records, settings and crash reports."""
