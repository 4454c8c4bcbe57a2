"""The jigsaw: put a picture back together."""
