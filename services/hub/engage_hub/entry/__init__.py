"""What an event asks of those who come in, besides a name."""
