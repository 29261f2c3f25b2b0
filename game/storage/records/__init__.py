"""What past runs add up to: their list, rankings, splits and reports."""
