"""Trivia: live rooms, and the question bank."""
