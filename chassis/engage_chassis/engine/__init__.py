"""Runs any game: activities and revisions, plays and their limits, timers, awards, results."""
