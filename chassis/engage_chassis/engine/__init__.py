"""Runs any game: its activities and their published revisions."""
