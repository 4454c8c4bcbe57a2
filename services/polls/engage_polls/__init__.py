"""Polls: ask a hall, and watch the answers arrive."""
