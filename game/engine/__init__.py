"""Resolves actions, effects and fights into typed events."""
