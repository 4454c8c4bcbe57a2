"""The HTTP face of hub, one module for each kind of thing."""
