"""The people whom an event expects: read from a file, then loaded a batch at a time."""
