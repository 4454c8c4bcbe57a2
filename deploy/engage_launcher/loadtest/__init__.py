"""A crowd of phones, cheap enough that the server is what gets measured."""
