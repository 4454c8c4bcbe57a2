"""Runs one service: HTTP, sockets, tokens, the database and the bus."""
