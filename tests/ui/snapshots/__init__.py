"""The main pages as text."""
