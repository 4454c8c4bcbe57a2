"""A fighting game for two, simulated on the server."""
