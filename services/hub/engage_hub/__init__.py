"""Accounts, organisations, events, participants and codes."""
