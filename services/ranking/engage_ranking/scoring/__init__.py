"""From awards to scores, seasons and teams. Nothing here does I/O."""
