"""The `engage` command: fetch the servers, then run the fleet."""
